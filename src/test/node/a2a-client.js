// Plays an arena through the official A2A client, and prints what it saw as JSON.
// Usage: node a2a-client.js ORIGIN BINDING WINNING_PACKET_RUN_TAPE
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { SendMessageRequest, TaskState, verifyAgentCardSignature } from "@a2a-js/sdk";
import { ClientFactory, JsonRpcTransportFactory, RestTransportFactory } from "@a2a-js/sdk/client";

const [origin, binding, tape] = process.argv.slice(2);
// The client logs each signature that fails, and one here is meant to.
console.debug = () => {};

const Transport = { "HTTP+JSON": RestTransportFactory, JSONRPC: JsonRpcTransportFactory }[binding];
const client = await new ClientFactory({ transports: [new Transport()] }).createFromUrl(origin);

const { keys } = await (await fetch(`${origin}/.well-known/jwks.json`)).json();
const checkCard = verifyAgentCardSignature(async (kid) => keys.find((key) => key.kid === kid));
const card = await client.getAgentCard(undefined, checkCard);
const edited = structuredClone(card);
edited.supportedInterfaces[0].url += "/elsewhere";
await assert.rejects(checkCard(edited), /No valid signatures/);

const send = (part) =>
  client.sendMessage(
    SendMessageRequest.fromJSON({
      message: {
        role: "ROLE_USER",
        messageId: randomUUID(),
        parts: [part],
        metadata: { agentName: "sdk" },
      },
    }),
  );
const dataIn = (parts) => parts.find((part) => part.content.$case === "data").content.value;
async function play(part) {
  const task = await send(part);
  assert.equal(task.status.state, TaskState.TASK_STATE_COMPLETED, JSON.stringify(task.status));
  return dataIn(task.artifacts[0].parts);
}

const guide = await play({ text: "What can I do here?" });
const first = await play({ data: guide.next });

const game = "packet-run";
const start = await play({ data: { game, operation: "start", board: "classic" } });
const refused = await send({
  data: { game, stateToken: start.stateToken, actions: [tape[0], "?"] },
});
assert.equal(refused.status.state, TaskState.TASK_STATE_REJECTED);
let state = start;
for (const action of tape) {
  state = await play({ data: { game, stateToken: state.stateToken, actions: [action] } });
}
const verdict = await play({ data: { receipt: state.receipt } });

assert.deepEqual((await client.listTasks({})).tasks, []);
await assert.rejects(client.getTask({ id: refused.id }), { name: "TaskNotFoundError" });
await assert.rejects(client.cancelTask({ id: refused.id }), { name: "TaskNotFoundError" });

console.log(
  JSON.stringify({ first, state, verdict, refusal: dataIn(refused.status.message.parts) }),
);
