tags:
  - {name: Insights, description: "Usage counts. They need a shelf, and verify nobody's identity."}
paths:
  /api/insights:
    get:
      operationId: insights
      tags: [Insights]
      summary: See the last 30 UTC dates of play, by API and by browser
      responses:
        "200":
          description: The counts.
          content:
            application/json:
              schema:
                type: object
                required: [from, to, api, browser, apiErrors]
                properties:
                  from: {type: string, format: date}
                  to: {type: string, format: date}
                  api: {$ref: "#/components/schemas/Usage"}
                  browser: {$ref: "#/components/schemas/Usage"}
                  apiErrors:
                    type: object
                    description: At most 30 a minute are counted by each process.
                    required: [sampled, byStatus]
                    properties:
                      sampled: {type: integer}
                      byStatus: {type: object, additionalProperties: {type: integer}}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /api/activity:
    post:
      operationId: reportActivity
      tags: [Insights]
      summary: Report a move in a browser game
      description: It changes no score and no count of active sessions. Both ids are kept only as keyed hashes.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [session, visitor, game, completed]
              properties:
                session: {type: string, format: uuid}
                visitor: {type: string, format: uuid}
                game: {type: string, description: Any game of the catalog.}
                completed: {type: boolean}
            example: {session: 5b0c7a52-3c1e-4f6a-9d27-8e41b6f0a913, visitor: c2e9d4f1-7a68-4b35-8c10-2f5d9e7b6a04, game: signal-hunter, completed: false}
      responses:
        "200":
          description: It is counted, once however often it is sent.
          content:
            application/json:
              schema: {type: object, required: [ok], properties: {ok: {const: true}}}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /api/agents/stats:
    get:
      operationId: activeSessions
      tags: [Insights]
      summary: Count the Mind Arcade sessions that are being played
      responses:
        "200":
          description: Unfinished, unexpired sessions with an accepted move in the last five minutes.
          content:
            application/json:
              schema:
                type: object
                required: [activeSessions, games, windowSeconds]
                properties:
                  activeSessions: {type: integer}
                  games: {type: object, additionalProperties: {type: integer}}
                  windowSeconds: {type: integer}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
components:
  schemas:
    Usage:
      type: object
      required: [started, completed, recognizedPlayers, returningPlayers, games, daily]
      properties:
        started: {type: integer, description: Games with an accepted move.}
        completed: {type: integer}
        recognizedPlayers: {type: integer}
        returningPlayers: {type: integer, description: Players active on at least two dates.}
        games:
          type: object
          additionalProperties:
            type: object
            required: [started, completed]
            properties: {started: {type: integer}, completed: {type: integer}}
        daily:
          type: array
          minItems: 30
          maxItems: 30
          items:
            type: object
            required: [day, started, completed, recognizedPlayers]
            properties:
              day: {type: string, format: date}
              started: {type: integer}
              completed: {type: integer}
              recognizedPlayers: {type: integer}
