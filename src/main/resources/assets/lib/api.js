// Calls this arena's API.

/** Gives the response. A refusal is thrown as an Error with the reply's `status` and members. */
export async function request(path, { body, token, headers, method = body ? "POST" : "GET" } = {}) {
  const response = await fetch(path, {
    method,
    body: body && JSON.stringify(body),
    headers: {
      Accept: "application/json",
      ...(body && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...headers,
    },
  }).catch(() => {
    throw new Error("The arena cannot be reached. Check the connection, then try again.");
  });
  if (response.ok) return response;
  const reply = await response.json().catch(() => ({
    error: `The arena answered ${response.status}. Try again shortly.`,
  }));
  throw Object.assign(new Error(reply.error), reply, { status: response.status });
}

/** Gives the JSON reply of a `request`. */
export const api = async (path, options) => (await request(path, options)).json();
