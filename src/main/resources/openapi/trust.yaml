tags:
  - {name: Trust, description: Keys and verification.}
paths:
  /healthz:
    get:
      operationId: health
      tags: [Trust]
      summary: See that the server runs, and which key signs
      responses:
        "200":
          description: It runs.
          content:
            application/json:
              schema:
                type: object
                required: [status, kid]
                properties: {status: {type: string}, kid: {type: string, minLength: 43, maxLength: 43}}
        4XX: {$ref: "#/components/responses/Refused"}
  /.well-known/jwks.json:
    get:
      operationId: publicKeys
      tags: [Trust]
      summary: Get the public keys that statements are signed with
      responses:
        "200":
          description: A JSON Web Key Set. Each kid is the public key itself.
          content:
            application/json:
              schema:
                type: object
                required: [keys]
                properties:
                  keys:
                    type: array
                    items:
                      type: object
                      required: [kty, crv, x, kid]
                      properties: {kty: {type: string}, crv: {type: string}, x: {type: string}, kid: {type: string}}
        4XX: {$ref: "#/components/responses/Refused"}
  /api/verify:
    post:
      operationId: verify
      tags: [Trust]
      summary: Check a statement's signature, checksum and replay
      description: Only this arena's keys are trusted. A statement that fails a check still gets 200.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [statement]
              properties:
                statement: {$ref: "#/components/schemas/Statement"}
                seeds: {type: array, description: Seeds for a receipt that leaves its own out., items: {type: string}}
                frames: {type: boolean, default: true}
      responses:
        "200":
          description: The three checks.
          content:
            application/json:
              schema:
                type: object
                required: [valid, outcome, type, kid, checks]
                properties:
                  valid: {type: boolean}
                  outcome: {type: string, enum: [valid, incomplete, invalid]}
                  type: {type: string}
                  kid: {type: string}
                  checks:
                    type: object
                    required: [signature, checksum, replay]
                    properties:
                      signature: {$ref: "#/components/schemas/Check"}
                      checksum: {$ref: "#/components/schemas/Check"}
                      replay: {$ref: "#/components/schemas/Check"}
                  payload: {type: object}
                  initial: {$ref: "#/components/schemas/View"}
                  frames: {$ref: "#/components/schemas/Frames"}
                  pictures: {type: array, description: "The board as text at the start, then after each action.", items: {type: string}}
        4XX: {$ref: "#/components/responses/Refused"}
components:
  schemas:
    Check:
      type: object
      required: [status, detail]
      properties:
        status: {type: string, enum: [pass, fail, unchecked]}
        detail: {type: string}
