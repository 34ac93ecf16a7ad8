paths:
  /watch:
    get:
      operationId: watch
      tags: [Pages]
      summary: Watch the receipt in the URL's fragment, or one that is pasted
      responses:
        "200": {$ref: "#/components/responses/Page"}
        4XX: {$ref: "#/components/responses/Refused"}
  /replays/{id}:
    get:
      operationId: replayPage
      tags: [Pages]
      summary: Watch a published result
      description: A daily result is locked until midnight UTC. The page holds no receipt.
      parameters: [{name: id, in: path, required: true, description: The result's id., schema: {type: string}, example: f7cac5978a065084084bce107d8fb423}]
      responses:
        "200": {$ref: "#/components/responses/Page"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Unavailable"}
  /verify:
    get:
      operationId: verifyPage
      tags: [Pages]
      summary: Check a statement in a browser
      responses:
        "200": {$ref: "#/components/responses/Page"}
        4XX: {$ref: "#/components/responses/Refused"}
  /verify/offline.html:
    get:
      operationId: offlineVerifier
      tags: [Pages]
      summary: Download one file that checks signature and checksum with no network
      responses:
        "200": {$ref: "#/components/responses/Page"}
        4XX: {$ref: "#/components/responses/Refused"}
