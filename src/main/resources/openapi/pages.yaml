tags:
  - {name: Pages, description: What people and link-following agents read.}
paths:
  /:
    get:
      operationId: home
      tags: [Pages]
      summary: Find the games
      responses:
        "200":
          description: A link to play each game.
          content:
            text/html: {schema: {$ref: "#/components/schemas/PlainPage"}}
            text/plain: {schema: {$ref: "#/components/schemas/PlainPage"}}
            application/json:
              schema:
                type: object
                required: [name, openapi, keys, games, play]
                properties:
                  name: {type: string}
                  openapi: {$ref: "#/components/schemas/Url"}
                  keys: {$ref: "#/components/schemas/Url"}
                  games: {type: array, items: {$ref: "#/components/schemas/Listing"}}
                  play: {$ref: "#/components/schemas/Links"}
        4XX: {$ref: "#/components/responses/Refused"}
  /rules/{game}:
    get:
      operationId: rules
      tags: [Pages]
      summary: Read a game's rules
      parameters: [{$ref: "#/components/parameters/Game"}]
      responses:
        "200": {$ref: "#/components/responses/Document"}
        4XX: {$ref: "#/components/responses/Refused"}
  /watch:
    get:
      operationId: watch
      tags: [Pages]
      summary: See every frame of the receipt in the URL's fragment
      responses:
        "200": {$ref: "#/components/responses/Page"}
        4XX: {$ref: "#/components/responses/Refused"}
  /assets/{file}:
    get:
      operationId: asset
      tags: [Pages]
      summary: Get a page's style or script
      parameters: [{name: file, in: path, required: true, description: The file's name., schema: {type: string}, example: site.css}]
      responses:
        "200":
          description: The file.
          content:
            text/css: {schema: {type: string}}
            text/javascript: {schema: {type: string}}
        4XX: {$ref: "#/components/responses/Refused"}
  /agent-client.mjs:
    get:
      operationId: agentClient
      tags: [Pages]
      summary: Download the quick-start client, for Node 20
      responses:
        "200":
          description: One script, whose default server is this origin.
          content:
            text/javascript: {schema: {type: string}}
        4XX: {$ref: "#/components/responses/Refused"}
  /robots.txt:
    get:
      operationId: robots
      tags: [Pages]
      summary: See that robots may play
      responses:
        "200":
          description: Everything is allowed.
          content:
            text/plain: {schema: {type: string}}
        4XX: {$ref: "#/components/responses/Refused"}
  /openapi.json:
    get:
      operationId: openApi
      tags: [Pages]
      summary: Get this description
      responses:
        "200":
          description: OpenAPI 3.1.
          content:
            application/json: {schema: {type: object}}
        4XX: {$ref: "#/components/responses/Refused"}
components:
  responses:
    Page:
      description: A page for people.
      content:
        text/html: {schema: {type: string}}
    Document:
      description: Markdown, or HTML for a client that prefers it.
      content:
        text/markdown: {schema: {type: string}}
        text/html: {schema: {type: string}}
