package dev.tallystick.api.a2a;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tallystick.http.Call;
import dev.tallystick.testing.Answer;
import dev.tallystick.testing.Client;
import dev.tallystick.testing.TestArena;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class A2aErrorsTest {
  @AutoClose private static final TestArena ARENA = new TestArena("--shelf", "none");
  private static final String SEND = "/a2a/v1/message:send";
  private static final String RPC = "/a2a/jsonrpc";
  private static final Object HELLO = A2aPlayTest.request(Map.of("text", "hello"));
  private final Client client = ARENA.client();

  private static Object call(String method, Object params) {
    return Map.of("jsonrpc", "2.0", "id", 7, "method", method, "params", params);
  }

  private static void restFails(Answer answer, int status, String reason) {
    JsonNode error = answer.expect(status).get("error");
    assertThat(error.get("code").asInt()).isEqualTo(status);
    assertThat(error.at("/details/0/reason").asText()).isEqualTo(reason);
    assertThat(error.get("message").asText()).endsWith(".").doesNotContain("Exception");
  }

  private static void rpcFails(Answer answer, int status, int code) {
    JsonNode reply = answer.expect(status);
    assertThat(reply.at("/error/code").asInt()).isEqualTo(code);
    assertThat(reply.get("id").asText()).isEqualTo(status == 200 ? "7" : "null");
    assertThat(reply.at("/error/message").asText()).endsWith(".").doesNotContain("Exception");
  }

  @ParameterizedTest
  @CsvSource({
    "POST, message:stream, SendStreamingMessage, 400, UNSUPPORTED_OPERATION, -32004",
    "GET, tasks/1:subscribe, SubscribeToTask, 400, UNSUPPORTED_OPERATION, -32004",
    "POST, tasks/1:subscribe, SubscribeToTask, 400, UNSUPPORTED_OPERATION, -32004",
    "GET, extendedAgentCard, GetExtendedAgentCard, 400, UNSUPPORTED_OPERATION, -32004",
    "GET, tasks/1, GetTask, 404, TASK_NOT_FOUND, -32001",
    "POST, tasks/1:cancel, CancelTask, 404, TASK_NOT_FOUND, -32001",
    "POST, tasks/1/pushNotificationConfigs, CreateTaskPushNotificationConfig, 400, PUSH_NOTIFICATION_NOT_SUPPORTED, -32003",
    "GET, tasks/1/pushNotificationConfigs, ListTaskPushNotificationConfigs, 400, PUSH_NOTIFICATION_NOT_SUPPORTED, -32003",
    "GET, tasks/1/pushNotificationConfigs/2, GetTaskPushNotificationConfig, 400, PUSH_NOTIFICATION_NOT_SUPPORTED, -32003",
    "DELETE, tasks/1/pushNotificationConfigs/2, DeleteTaskPushNotificationConfig, 400, PUSH_NOTIFICATION_NOT_SUPPORTED, -32003",
    "POST, message:dance, Dance, 404, METHOD_NOT_FOUND, -32601"
  })
  void whatIsNotOfferedGetsItsError(
      String verb, String path, String method, int status, String reason, int code) {
    Client streaming = client.with("Accept", "text/event-stream");
    restFails(streaming.send(verb, "/a2a/v1/" + path, null), status, reason);
    rpcFails(streaming.post(RPC, call(method, Map.of("id", "1"))), 200, code);
  }

  @Test
  void headersAreChecked() {
    Client newer = client.with("A2A-Version", "2.0");
    restFails(newer.post(SEND, HELLO), 400, "VERSION_NOT_SUPPORTED");
    restFails(client.post(SEND + "?A2A-Version=0.3", HELLO), 400, "VERSION_NOT_SUPPORTED");
    rpcFails(newer.post(RPC, call("SendMessage", HELLO)), 200, -32009);
    rpcFails(client.post(RPC, call("message/send", HELLO)), 200, -32009);
    for (String header : List.of("Content-Type", "Accept")) {
      Client xml = client.with(header, "text/xml");
      restFails(xml.post(SEND, HELLO), 400, "CONTENT_TYPE_NOT_SUPPORTED");
      rpcFails(
          xml.post(RPC, call("SendMessage", HELLO)), header.equals("Accept") ? 200 : 400, -32005);
    }
    Answer fine =
        client
            .with("A2A-Version", "1.0.1")
            .with("Content-Type", "Application/JSON; charset=utf-8")
            .post(SEND, HELLO);
    assertThat(fine.ok().at("/task/artifacts/0/name").asText()).isEqualTo("orientation");
    assertThat(fine.header("Content-Type")).isEqualTo("application/json");
  }

  @Test
  void malformedRequestsAreNamed() {
    for (String body : List.of("{", "", "[".repeat(100))) {
      restFails(client.post(SEND, body), 400, "JSON_PARSE");
      rpcFails(client.post(RPC, body), 400, -32700);
    }
    rpcFails(client.post(RPC, List.of(call("SendMessage", HELLO))), 400, -32600);
    rpcFails(
        client.post(RPC, Map.of("jsonrpc", "2.0", "method", "SendMessage", "params", HELLO)),
        400,
        -32600);
    rpcFails(client.post(RPC, Map.of("id", 7, "method", "SendMessage")), 200, -32600);
    rpcFails(client.post(RPC, call("SendMessage", List.of())), 200, -32602);
    for (Object part :
        List.of(
            5,
            Map.of(),
            Map.of("data", 5),
            Map.of("text", "{'game': 1"),
            Map.of("data", Map.of("operation", "dance")))) {
      restFails(client.post(SEND, A2aPlayTest.request(part)), 400, "INVALID_PARAMS");
    }
    restFails(
        client.post(SEND, A2aPlayTest.request(Map.of("raw", "AA=="))),
        400,
        "CONTENT_TYPE_NOT_SUPPORTED");
  }

  @Test
  void onlyAStatementMayPassSixteenKibibytes() {
    String filler = "U".repeat(Call.BODY_LIMIT);
    Object tape =
        A2aPlayTest.request(Map.of("data", Map.of("game", "packet-run", "actions", filler)));
    restFails(client.post(SEND, tape), 413, "INVALID_REQUEST");
    rpcFails(client.post(RPC, call("SendMessage", tape)), 200, -32600);
    assertThat(
            client
                .post(SEND, A2aPlayTest.request(Map.of("data", Map.of("receipt", filler))))
                .ok()
                .has("task"))
        .isTrue();
  }

  @Test
  void theRateLimitSaysHowLongToWait() {
    try (var arena = new TestArena("--shelf", "none", "--limit", "requests=1")) {
      assertThat(arena.client().get("/a2a/v1/tasks").ok().get("tasks")).isEmpty();
      restFails(arena.client().post(SEND, HELLO), 429, "RESOURCE_EXHAUSTED");
      Answer rpc = arena.client().post(RPC, call("SendMessage", HELLO));
      rpcFails(rpc, 429, -32000);
      assertThat(rpc.header("Retry-After"))
          .isEqualTo(rpc.json().at("/error/data/0/metadata/retryAfter").asText());
    }
  }
}
