openapi: 3.1.0
info:
  title: rulesref
  version: '1'
  description: Search tabletop rules, read them, and have disputed moves judged.
paths:
  /api/v1/clarifications/:
    get:
      operationId: clarifications_list
      description: Questions and answers, linked to their rules.
      parameters:
      - in: query
        name: authority
        schema:
          type: string
          x-spec-enum-id: ed4fc2da810371e4
          enum:
          - community
          - editorial
          - rulebook
          - unknown
        description: |-
          * `rulebook` - From the published rules
          * `community` - From a community source
          * `editorial` - Our reading
          * `unknown` - Not known
      - in: query
        name: base
        schema:
          type: boolean
        description: True for the base game's entries alone.
      - in: query
        name: game
        schema:
          type: string
        description: A game's slug.
      - in: query
        name: ids
        schema:
          type: array
          items:
            type: string
        description: Several ids, separated by commas.
        explode: false
        style: form
      - in: query
        name: ordering
        schema:
          type: array
          items:
            type: string
            enum:
            - -authority
            - -game
            - -id
            - -number
            - -title
            - authority
            - game
            - id
            - number
            - title
        description: |-
          Ordering

          * `id` - Id
          * `-id` - Id (descending)
          * `game` - Game
          * `-game` - Game (descending)
          * `number` - Number
          * `-number` - Number (descending)
          * `title` - Title
          * `-title` - Title (descending)
          * `authority` - Authority
          * `-authority` - Authority (descending)
        explode: false
        style: form
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
          minimum: 1
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
      - in: query
        name: rule
        schema:
          type: string
        description: Those that concern the rule with this id.
      - in: query
        name: title
        schema:
          type: string
        description: Part of the title.
      - in: query
        name: variant
        schema:
          type: string
        description: Only this variant's own entries.
      tags:
      - clarifications
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedClarificationList'
          description: ''
        '304':
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: clarifications_create
      description: Add an entry. With a `variant`, it is a house rule, and may replace
        others.
      tags:
      - clarifications
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LinkedEntryEditRequest'
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClarificationDetail'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/clarifications/{id}/:
    get:
      operationId: clarifications_retrieve
      description: Questions and answers, linked to their rules.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      - in: query
        name: variant
        schema:
          type: string
        description: The variants in play, which decide the notices.
      tags:
      - clarifications
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClarificationDetail'
          description: ''
        '304':
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: The entry was removed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Gone'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    put:
      operationId: clarifications_update
      description: Change the fields that are given.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag of the detail that was read. Without it, the write is
          not checked for conflicts.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: With `*`, the write fails if its target exists; with an ETag,
          if that is the current one.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - clarifications
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LinkedEntryEditRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClarificationDetail'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: The entry was removed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Gone'
        '412':
          description: It has changed since the ETag in If-Match was read, or If-None-Match
            names it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      operationId: clarifications_partial_update
      description: Change the fields that are given.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag of the detail that was read. Without it, the write is
          not checked for conflicts.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: With `*`, the write fails if its target exists; with an ETag,
          if that is the current one.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - clarifications
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedLinkedEntryEditRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClarificationDetail'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: The entry was removed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Gone'
        '412':
          description: It has changed since the ETag in If-Match was read, or If-None-Match
            names it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: clarifications_destroy
      description: Remove an entry. Its id then answers 410, and it can be restored.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag of the detail that was read. Without it, the write is
          not checked for conflicts.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: With `*`, the write fails if its target exists; with an ETag,
          if that is the current one.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - clarifications
      security:
      - token: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: The entry was removed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Gone'
        '412':
          description: It has changed since the ETag in If-Match was read, or If-None-Match
            names it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/clarifications/{id}/history/:
    get:
      operationId: clarifications_history_list
      description: An entry's versions, newest first. A removed entry keeps its history.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
          minimum: 1
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
      tags:
      - clarifications
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedVersionList'
          description: ''
        '304':
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/clarifications/{id}/restore/:
    post:
      operationId: clarifications_restore
      description: Bring back a version from the entry's history, or undo its deletion.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag of the detail that was read. Without it, the write is
          not checked for conflicts.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: With `*`, the write fails if its target exists; with an ETag,
          if that is the current one.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - clarifications
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RestoreRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClarificationDetail'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: It has changed since the ETag in If-Match was read, or If-None-Match
            names it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/:
    get:
      operationId: games_list
      description: The games in the library.
      parameters:
      - in: query
        name: name
        schema:
          type: string
        description: Part of the name.
      - in: query
        name: ordering
        schema:
          type: array
          items:
            type: string
            enum:
            - -name
            - -slug
            - -year
            - name
            - slug
            - year
        description: |-
          Ordering

          * `slug` - Slug
          * `-slug` - Slug (descending)
          * `name` - Name
          * `-name` - Name (descending)
          * `year` - Year
          * `-year` - Year (descending)
        explode: false
        style: form
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
          minimum: 1
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
      tags:
      - games
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedGameList'
          description: ''
        '304':
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: games_create
      description: Add an empty game. To start from a rulebook, import it instead.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameEditRequest'
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameDetail'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{game}/:
    get:
      operationId: games_retrieve
      description: The games in the library.
      parameters:
      - in: path
        name: game
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - games
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameDetail'
          description: ''
        '304':
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    put:
      operationId: games_update
      description: Change the details that are given.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag of the detail that was read. Without it, the write is
          not checked for conflicts.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: With `*`, the write fails if its target exists; with an ETag,
          if that is the current one.
      - in: path
        name: game
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameEditRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameDetail'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: It has changed since the ETag in If-Match was read, or If-None-Match
            names it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      operationId: games_partial_update
      description: Change the details that are given.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag of the detail that was read. Without it, the write is
          not checked for conflicts.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: With `*`, the write fails if its target exists; with an ETag,
          if that is the current one.
      - in: path
        name: game
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedGameEditRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameDetail'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: It has changed since the ETag in If-Match was read, or If-None-Match
            names it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: games_destroy
      description: Remove a game with its variants and entries. It can be restored.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag of the detail that was read. Without it, the write is
          not checked for conflicts.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: With `*`, the write fails if its target exists; with an ETag,
          if that is the current one.
      - in: path
        name: game
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - games
      security:
      - token: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: It has changed since the ETag in If-Match was read, or If-None-Match
            names it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{game}/changes/:
    get:
      operationId: games_changes_retrieve
      description: What was added, removed, reworded, renumbered and moved between
        two editions.
      parameters:
      - in: query
        name: document
        schema:
          type: string
        description: 'A document''s slug or name: only its editions and entries.'
      - in: query
        name: from
        schema:
          type: string
        description: An edition's number or file name, or `current` for the game with
          its edits. By default, the one before `to`; 0 is nothing.
      - in: path
        name: game
        schema:
          type: string
        required: true
      - in: query
        name: to
        schema:
          type: string
        description: An edition's number or file name, or `current` for the game with
          its edits. By default, the last edition.
      tags:
      - games
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Changes'
          description: ''
        '304':
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{game}/checklists/:
    get:
      operationId: games_checklists_list
      description: 'A game''s checklists: the questions that a judge would ask about
        one kind of move.'
      parameters:
      - in: path
        name: game
        schema:
          type: string
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
          minimum: 1
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
      - in: query
        name: variant
        schema:
          type: string
        description: Only those that judge with these variants, or if empty, with
          none.
      tags:
      - games
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                required:
                - count
                - next
                - previous
                - results
                properties:
                  count:
                    type: integer
                  next:
                    type:
                    - string
                    - 'null'
                    format: uri
                  previous:
                    type:
                    - string
                    - 'null'
                    format: uri
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/StoredChecklist'
          description: ''
        '304':
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: games_checklists_create
      description: Add a checklist. It needs a `title` and `questions`.
      parameters:
      - in: path
        name: game
        schema:
          type: string
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChecklistEdit'
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StoredChecklist'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{game}/checklists/{id}/:
    get:
      operationId: games_checklists_retrieve
      description: 'A game''s checklists: the questions that a judge would ask about
        one kind of move.'
      parameters:
      - in: path
        name: game
        schema:
          type: string
        required: true
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - games
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StoredChecklist'
          description: ''
        '304':
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: games_checklists_judge
      description: Judge a move by the answers so far. While `undetermined`, `missing[0]`
        is the next question.
      parameters:
      - in: path
        name: game
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChecklistRequest'
            examples:
              Example:
                value:
                  answers: {}
                summary: example
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChecklistVerdict'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    put:
      operationId: games_checklists_update
      description: Change the fields that are given. A list, such as `questions`,
        is replaced whole.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag of the detail that was read. Without it, the write is
          not checked for conflicts.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: With `*`, the write fails if its target exists; with an ETag,
          if that is the current one.
      - in: path
        name: game
        schema:
          type: string
        required: true
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChecklistEdit'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StoredChecklist'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: It has changed since the ETag in If-Match was read, or If-None-Match
            names it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      operationId: games_checklists_partial_update
      description: Change the fields that are given. A list, such as `questions`,
        is replaced whole.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag of the detail that was read. Without it, the write is
          not checked for conflicts.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: With `*`, the write fails if its target exists; with an ETag,
          if that is the current one.
      - in: path
        name: game
        schema:
          type: string
        required: true
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChecklistEdit'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StoredChecklist'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: It has changed since the ETag in If-Match was read, or If-None-Match
            names it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: games_checklists_destroy
      description: Remove a checklist. It can be restored from the game's history.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag of the detail that was read. Without it, the write is
          not checked for conflicts.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: With `*`, the write fails if its target exists; with an ETag,
          if that is the current one.
      - in: path
        name: game
        schema:
          type: string
        required: true
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - games
      security:
      - token: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: It has changed since the ETag in If-Match was read, or If-None-Match
            names it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{game}/documents/:
    get:
      operationId: games_documents_list
      description: A game's rulebook, expansions, FAQs and sheets, in the order in
        which they were added.
      parameters:
      - in: path
        name: game
        schema:
          type: string
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
          minimum: 1
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
      tags:
      - games
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedDocumentList'
          description: ''
        '304':
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{game}/documents/{slug}/:
    get:
      operationId: games_documents_retrieve
      description: A game's rulebook, expansions, FAQs and sheets, in the order in
        which they were added.
      parameters:
      - in: path
        name: game
        schema:
          type: string
        required: true
      - in: path
        name: slug
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - games
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Document'
          description: ''
        '304':
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    put:
      operationId: games_documents_update
      description: Change the fields that are given.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag of the detail that was read. Without it, the write is
          not checked for conflicts.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: With `*`, the write fails if its target exists; with an ETag,
          if that is the current one.
      - in: path
        name: game
        schema:
          type: string
        required: true
      - in: path
        name: slug
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DocumentEditRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Document'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: It has changed since the ETag in If-Match was read, or If-None-Match
            names it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      operationId: games_documents_partial_update
      description: Change the fields that are given.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag of the detail that was read. Without it, the write is
          not checked for conflicts.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: With `*`, the write fails if its target exists; with an ETag,
          if that is the current one.
      - in: path
        name: game
        schema:
          type: string
        required: true
      - in: path
        name: slug
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedDocumentEditRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Document'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: It has changed since the ETag in If-Match was read, or If-None-Match
            names it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: games_documents_destroy
      description: Remove a document with its entries, which stay in the history.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag of the detail that was read. Without it, the write is
          not checked for conflicts.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: With `*`, the write fails if its target exists; with an ETag,
          if that is the current one.
      - in: path
        name: game
        schema:
          type: string
        required: true
      - in: path
        name: slug
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - games
      security:
      - token: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: It has changed since the ETag in If-Match was read, or If-None-Match
            names it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{game}/editions/:
    get:
      operationId: games_editions_list
      description: 'A game''s editions, oldest first: its rollbacks, and the imports
        and shipped packs that changed it.'
      parameters:
      - in: query
        name: document
        schema:
          type: string
        description: 'A document''s slug or name: only its editions and entries.'
      - in: path
        name: game
        schema:
          type: string
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
          minimum: 1
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
      tags:
      - games
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedEditionList'
          description: ''
        '304':
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{game}/export/:
    get:
      operationId: games_export_retrieve
      description: The whole game as a file. YAML and JSON can be imported again with
        nothing lost.
      parameters:
      - in: query
        name: format
        schema:
          type: string
          enum:
          - csv
          - json
          - md
          - yaml
          default: yaml
      - in: path
        name: game
        schema:
          type: string
        required: true
      tags:
      - games
      responses:
        '200':
          content:
            application/yaml:
              schema:
                type: object
                additionalProperties: {}
            application/json:
              schema:
                type: object
                additionalProperties: {}
            text/csv:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
          description: ''
        '304':
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{game}/history/:
    get:
      operationId: games_history_list
      description: Every version of a game, its variants and its entries, newest first.
      parameters:
      - in: path
        name: game
        schema:
          type: string
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
          minimum: 1
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
      tags:
      - games
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedVersionList'
          description: ''
        '304':
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{game}/import/:
    post:
      operationId: games_import
      description: 'Import a rulebook or an exported pack, as a document or its next
        edition: 201 if one was stored.'
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag of the detail that was read. Without it, the write is
          not checked for conflicts.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: With `*`, the write fails if its target exists; with an ETag,
          if that is the current one.
      - in: path
        name: game
        schema:
          type: string
        required: true
      tags:
      - games
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/UploadRequest'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportReport'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportReport'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: It has changed since the ETag in If-Match was read, or If-None-Match
            names it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{game}/questions/:
    get:
      operationId: games_questions_list
      description: The questions that players have sent in, oldest first. Listing
        them needs a token that can write.
      parameters:
      - in: path
        name: game
        schema:
          type: string
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
          minimum: 1
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
      tags:
      - games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedQuestionList'
          description: ''
        '304':
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: games_questions_create
      description: Send the judge a question, if the game `takes_questions`. It needs
        no token.
      parameters:
      - in: path
        name: game
        schema:
          type: string
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewQuestionRequest'
        required: true
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Question'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{game}/questions/{key}/:
    get:
      operationId: games_questions_retrieve
      description: The questions that players have sent in, oldest first. Listing
        them needs a token that can write.
      parameters:
      - in: path
        name: game
        schema:
          type: string
        required: true
      - in: path
        name: key
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - games
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Question'
          description: ''
        '304':
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      operationId: games_questions_partial_update
      description: Point to the entry that answers it, which gains the question as
        one of its `asked`.
      parameters:
      - in: path
        name: game
        schema:
          type: string
        required: true
      - in: path
        name: key
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedQuestionAnswerRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Question'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: games_questions_destroy
      description: Dismiss a question. It is erased.
      parameters:
      - in: path
        name: game
        schema:
          type: string
        required: true
      - in: path
        name: key
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - games
      security:
      - token: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{game}/restore/:
    post:
      operationId: games_restore
      description: Bring back any version in the game's history, such as a deleted
        variant, or undo its deletion.
      parameters:
      - in: path
        name: game
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RestoreRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameDetail'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{game}/rollback/:
    post:
      operationId: games_rollback
      description: Undo the game's latest import, links included. A second rollback
        undoes the first.
      parameters:
      - in: path
        name: game
        schema:
          type: string
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RollbackOptionsRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rollback'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{game}/rulebook/:
    get:
      operationId: games_rulebook_retrieve
      description: A game's whole rulebook, with its rules as a tree.
      parameters:
      - in: path
        name: game
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      - in: query
        name: variant
        schema:
          type: string
        description: 'The variants and expansions in play: their entries count, and
          those that they replace do not. Repeat it, or separate slugs by commas.
          The later one wins a conflict.'
      tags:
      - games
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rulebook'
          description: ''
        '304':
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{game}/score/:
    post:
      operationId: games_score
      description: Score a game on its scorepad. A blank that could change the winner
        is asked for.
      parameters:
      - in: path
        name: game
        schema:
          type: string
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PadRequest'
            examples:
              Example:
                value:
                  scorepad:
                  - goods: 12
                    roads:
                      '3': 2
                  - goods: 9
                    roads: {}
                summary: example
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PadScores'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{game}/scorepad/:
    get:
      operationId: games_scorepad_retrieve
      description: The lines on which `score` scores a game that has no engine.
      parameters:
      - in: path
        name: game
        schema:
          type: string
        required: true
      - in: query
        name: variant
        schema:
          type: string
        description: The variants for `in_play`.
      tags:
      - games
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StoredScorepad'
          description: ''
        '304':
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    put:
      operationId: games_scorepad_update
      description: Make the pad, or change the fields that are given. `lines` are
        replaced whole.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag of the detail that was read. Without it, the write is
          not checked for conflicts.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: With `*`, the write fails if its target exists; with an ETag,
          if that is the current one.
      - in: path
        name: game
        schema:
          type: string
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ScorepadEdit'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StoredScorepad'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StoredScorepad'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: It has changed since the ETag in If-Match was read, or If-None-Match
            names it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      operationId: games_scorepad_partial_update
      description: Make the pad, or change the fields that are given. `lines` are
        replaced whole.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag of the detail that was read. Without it, the write is
          not checked for conflicts.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: With `*`, the write fails if its target exists; with an ETag,
          if that is the current one.
      - in: path
        name: game
        schema:
          type: string
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ScorepadEdit'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StoredScorepad'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StoredScorepad'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: It has changed since the ETag in If-Match was read, or If-None-Match
            names it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: games_scorepad_destroy
      description: Remove the pad. It can be restored from the game's history.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag of the detail that was read. Without it, the write is
          not checked for conflicts.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: With `*`, the write fails if its target exists; with an ETag,
          if that is the current one.
      - in: path
        name: game
        schema:
          type: string
        required: true
      tags:
      - games
      security:
      - token: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: It has changed since the ETag in If-Match was read, or If-None-Match
            names it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{game}/updates/:
    get:
      operationId: games_updates_retrieve
      description: What an offline copy needs to catch up from a revision, deletions
        included.
      parameters:
      - in: path
        name: game
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      - in: query
        name: since
        schema:
          type: string
        description: The `revision` that the copy has. Without it, all.
      tags:
      - games
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Updates'
          description: ''
        '304':
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{game}/variants/:
    get:
      operationId: games_variants_list
      description: A game's variants. House rules are a variant of your own.
      parameters:
      - in: path
        name: game
        schema:
          type: string
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
          minimum: 1
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
      tags:
      - games
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedVariantList'
          description: ''
        '304':
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: games_variants_create
      description: Add house rules. Then add their entries, naming this `variant`.
      parameters:
      - in: path
        name: game
        schema:
          type: string
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VariantEditRequest'
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Variant'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{game}/variants/{slug}/:
    get:
      operationId: games_variants_retrieve
      description: A game's variants. House rules are a variant of your own.
      parameters:
      - in: path
        name: game
        schema:
          type: string
        required: true
      - in: path
        name: slug
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - games
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Variant'
          description: ''
        '304':
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    put:
      operationId: games_variants_update
      description: Change the fields that are given.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag of the detail that was read. Without it, the write is
          not checked for conflicts.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: With `*`, the write fails if its target exists; with an ETag,
          if that is the current one.
      - in: path
        name: game
        schema:
          type: string
        required: true
      - in: path
        name: slug
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VariantEditRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Variant'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: It has changed since the ETag in If-Match was read, or If-None-Match
            names it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      operationId: games_variants_partial_update
      description: Change the fields that are given.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag of the detail that was read. Without it, the write is
          not checked for conflicts.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: With `*`, the write fails if its target exists; with an ETag,
          if that is the current one.
      - in: path
        name: game
        schema:
          type: string
        required: true
      - in: path
        name: slug
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedVariantEditRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Variant'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: It has changed since the ETag in If-Match was read, or If-None-Match
            names it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: games_variants_destroy
      description: Remove a variant with its entries. It can be restored.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag of the detail that was read. Without it, the write is
          not checked for conflicts.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: With `*`, the write fails if its target exists; with an ETag,
          if that is the current one.
      - in: path
        name: game
        schema:
          type: string
        required: true
      - in: path
        name: slug
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - games
      security:
      - token: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: It has changed since the ETag in If-Match was read, or If-None-Match
            names it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/dschungelrennen/diagram/:
    post:
      operationId: dschungelrennen_diagram
      description: Draw a position as SVG, with the move and its violations marked.
      tags:
      - dschungelrennen
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DschungelrennenDiagramRequest'
            examples:
              Example:
                value:
                  position:
                    board:
                      length: 20
                      jokers:
                        '7': 2
                        '12': 3
                        '17': 2
                    to_move: 0
                    players:
                    - tiger: 4
                    - elephant: 1
                  move:
                    roll: bear-monkey-2
                    steps:
                    - bear
                    - monkey
                summary: example
      responses:
        '200':
          content:
            image/svg+xml:
              schema:
                type: string
            text/plain:
              schema:
                type: string
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/dschungelrennen/legal-moves/:
    post:
      operationId: dschungelrennen_legal_moves
      description: List the moves open to the player. `validate` accepts each as it
        is.
      tags:
      - dschungelrennen
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DschungelrennenLegalMovesRequest'
            examples:
              Example:
                value:
                  position:
                    board:
                      length: 20
                      jokers:
                        '7': 2
                        '12': 3
                        '17': 2
                    to_move: 0
                    players:
                    - tiger: 4
                    - elephant: 1
                  given:
                    roll: bear-monkey-2
                    steps:
                    - bear
                    - monkey
                summary: example
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DschungelrennenLegalMoves'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/dschungelrennen/replay/:
    post:
      operationId: dschungelrennen_replay
      description: Judge moves in order, stopping at the first that is not legal.
      tags:
      - dschungelrennen
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DschungelrennenReplayRequest'
            examples:
              Example:
                value:
                  position:
                    board:
                      length: 20
                      jokers:
                        '7': 2
                        '12': 3
                        '17': 2
                    to_move: 0
                    players:
                    - tiger: 4
                    - elephant: 1
                  moves:
                  - roll: bear-monkey-2
                    steps:
                    - bear
                    - monkey
                summary: example
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DschungelrennenReplay'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/dschungelrennen/score/:
    post:
      operationId: dschungelrennen_score
      description: Add up each player's points, citing the rule behind each line.
      tags:
      - dschungelrennen
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DschungelrennenScoreRequest'
            examples:
              Example:
                value:
                  rounds:
                  - podiums:
                      tiger:
                      - 0
                      elephant:
                      - 1
                      crocodile:
                      - 1
                      bear:
                      - 0
                      monkey:
                      - 0
                  - podiums:
                      tiger:
                      - 1
                      elephant:
                      - 0
                      crocodile:
                      - 0
                      bear:
                      - 1
                      monkey:
                      - 0
                summary: example
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scores'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/dschungelrennen/validate/:
    post:
      operationId: dschungelrennen_validate
      description: |-
        Judge one move. Every verdict, `illegal` included, comes with status 200.

        | Violation code | Cites |
        |---|---|
        | `game-over` | `dschungelrennen:game-end` |
        | `step-after-end` | `dschungelrennen:game-end` |
        | `wrong-animal` | `dschungelrennen:roll-and-move` |
        | `tiger-must-move` | `dschungelrennen:single-animal-roll` |
        | `partner-must-move` | `dschungelrennen:combo-one-finished` |
        | `not-rearmost` | `dschungelrennen:rolled-animal-finished` |
        | `not-rearmost` | `dschungelrennen:rearmost-at-start` |
        | `substitute-changed` | `dschungelrennen:substitute-fixed` |
        | `animal-finished` | `dschungelrennen:podiums` |
        | `animal-finished` | `dschungelrennen:leftover-steps` |
        | `animal-finished` | `dschungelrennen:combo-finish-mid-roll` |
        | `animal-finished` | `dschungelrennen:free-steps-after-finish` |
        | `second-entry` | `dschungelrennen:one-new-animal-per-turn` |
        | `entrant-must-stop` | `dschungelrennen:entrant-keeps-moving` |
        | `steps-unused` | `dschungelrennen:roll-and-move` |
        | `bonus-unused` | `dschungelrennen:joker-space-bonus` |
        | `too-many-steps` | `dschungelrennen:roll-and-move` |
        | `leftover-step` | `dschungelrennen:leftover-steps` |
        | `bonus-too-early` | `dschungelrennen:bonus-after-roll` |
        | `joker-space-passed` | `dschungelrennen:joker-space-must-stop` |
        | `joker-space-spent` | `dschungelrennen:joker-space-once-per-turn` |
        | `joker-space-resting` | `dschungelrennen:resting-on-joker` |
        | `bonus-not-chained` | `dschungelrennen:bonus-chain` |
        | `moves-backward` | `dschungelrennen:forward-only` |
        | `space-occupied` | `dschungelrennen:one-animal-per-space` |
        | `out-of-reach` | `dschungelrennen:hop-over-occupied-spaces` |
      tags:
      - dschungelrennen
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DschungelrennenValidateRequest'
            examples:
              Two-from-the-start:
                value:
                  position:
                    board:
                      length: 20
                      jokers:
                        '7': 2
                        '12': 3
                        '17': 2
                    to_move: 0
                    players:
                    - tiger: 4
                    - elephant: 1
                  move:
                    roll: bear-monkey-2
                    steps:
                    - bear
                    - monkey
                summary: Splitting a 2 with both at the start
              Bonus-for-passing:
                value:
                  position:
                    board:
                      length: 20
                      jokers:
                        '7': 2
                        '12': 3
                        '17': 2
                    to_move: 0
                    players:
                    - tiger: 6
                      bear: 2
                    - elephant: 5
                      monkey: 10
                  move:
                    roll: tiger-2
                    steps:
                    - tiger
                    - tiger
                    - bear
                    - bear
                summary: A bonus for passing a joker space
              Declining-a-bonus:
                value:
                  position:
                    board:
                      length: 20
                      jokers:
                        '7': 2
                        '12': 3
                        '17': 2
                    to_move: 0
                    players:
                    - bear: 5
                      tiger: 10
                    - elephant: 6
                      crocodile: 3
                  move:
                    roll: bear-monkey-1
                    steps:
                    - bear
                summary: Declining a bonus
              Tiger-is-home:
                value:
                  position:
                    board:
                      length: 20
                      jokers:
                        '7': 2
                        '12': 3
                        '17': 2
                    to_move: 0
                    players:
                    - elephant: 18
                      crocodile: 13
                      bear: 3
                      monkey: 9
                    - tiger: 16
                      bear: 4
                      monkey: 11
                    podiums:
                      tiger:
                      - 0
                  move:
                    roll: tiger-2
                    steps:
                    - bear
                    - bear
                summary: The tiger is home, so the last animal moves
              Same-joker-space-again:
                value:
                  position:
                    board:
                      length: 20
                      jokers:
                        '7': 2
                        '12': 3
                        '17': 2
                    to_move: 0
                    players:
                    - tiger: 4
                      elephant: 6
                    - bear: 2
                      monkey: 10
                  move:
                    roll: tiger-2
                    steps:
                    - tiger
                    - tiger
                    - tiger
                    - elephant
                    - tiger
                    - tiger
                summary: The same joker space twice in a turn
              One-step-short:
                value:
                  position:
                    board:
                      jokers:
                        '7': 2
                        '12': 3
                    to_move: 0
                    players:
                    - tiger: 16
                      bear: 9
                    - tiger: 14
                      elephant: 5
                  move:
                    roll: tiger-2
                    steps:
                    - tiger
                summary: One step of the tiger's two, near the end
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DschungelrennenVerdict'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/life-of-the-amazonia/diagram/:
    post:
      operationId: life_of_the_amazonia_diagram
      description: Draw a position as SVG, with the move and its violations marked.
      tags:
      - life-of-the-amazonia
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LifeOfTheAmazoniaDiagramRequest'
            examples:
              Example:
                value:
                  position:
                    players: 2
                    seats:
                    - play_area:
                      - fruit-2
                      - currency-2
                      - currency-2
                      - water-1
                      - water-1
                      seeds: 1
                  move:
                    type: place-animal
                    items:
                    - kind: tamarin
                    pay:
                      tokens:
                      - fruit-2
                      - currency-2
                      - currency-2
                      - water-1
                      - water-1
                summary: example
      responses:
        '200':
          content:
            image/svg+xml:
              schema:
                type: string
            text/plain:
              schema:
                type: string
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/life-of-the-amazonia/legal-moves/:
    post:
      operationId: life_of_the_amazonia_legal_moves
      description: List the moves open to the player. `validate` accepts each as it
        is.
      tags:
      - life-of-the-amazonia
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LifeOfTheAmazoniaLegalMovesRequest'
            examples:
              Example:
                value:
                  position:
                    players: 2
                    seats:
                    - play_area:
                      - fruit-2
                      - currency-2
                      - currency-2
                      - water-1
                      - water-1
                      seeds: 1
                  given: {}
                summary: example
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LifeOfTheAmazoniaLegalMoves'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/life-of-the-amazonia/replay/:
    post:
      operationId: life_of_the_amazonia_replay
      description: Judge moves in order, stopping at the first that is not legal.
      tags:
      - life-of-the-amazonia
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LifeOfTheAmazoniaReplayRequest'
            examples:
              Example:
                value:
                  position:
                    players: 2
                    seats:
                    - play_area:
                      - fruit-2
                      - currency-2
                      - currency-2
                      - water-1
                      - water-1
                      seeds: 1
                  moves:
                  - type: place-animal
                    items:
                    - kind: tamarin
                    pay:
                      tokens:
                      - fruit-2
                      - currency-2
                      - currency-2
                      - water-1
                      - water-1
                summary: example
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LifeOfTheAmazoniaReplay'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/life-of-the-amazonia/score/:
    post:
      operationId: life_of_the_amazonia_score
      description: Add up each player's points, citing the rule behind each line.
      tags:
      - life-of-the-amazonia
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LifeOfTheAmazoniaScoreRequest'
            examples:
              Example:
                value:
                  scorepad:
                  - animals:
                      woodpecker: 8
                      tamarin: 12
                      toucan: 8
                      macaw: 10
                      jaguar: 24
                    scenery: 22
                    tracks:
                      terrain: 0
                      tree: 6
                      flower: 2
                    seeds: 2
                  - animals:
                      caiman: 30
                      giant-otter: 36
                    scenery: 15
                    end_game_bonus: true
                summary: example
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scores'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/life-of-the-amazonia/validate/:
    post:
      operationId: life_of_the_amazonia_validate
      description: |-
        Judge one move. Every verdict, `illegal` included, comes with status 200.

        | Violation code | Cites |
        |---|---|
        | `game-over` | `life-of-the-amazonia:last-turns` |
        | `game-over` | `life-of-the-amazonia:lightning-last-turns` |
        | `game-over` | `life-of-the-amazonia:solo-end` |
        | `game-not-over` | `life-of-the-amazonia:end-trigger` |
        | `game-not-over` | `life-of-the-amazonia:solo-end` |
        | `already-set-up` | `life-of-the-amazonia:setup-player` |
        | `not-your-turn` | `life-of-the-amazonia:turn-order` |
        | `mixed-actions` | `life-of-the-amazonia:one-action-per-payment` |
        | `mixed-items` | `life-of-the-amazonia:mixed-repeats` |
        | `underpaid` | `life-of-the-amazonia:paying-prices` |
        | `token-not-held` | `life-of-the-amazonia:pay-from-play-area` |
        | `seeds-not-held` | `life-of-the-amazonia:seeds-as-wild` |
        | `token-not-for-sale` | `life-of-the-amazonia:tokens-for-sale` |
        | `supply-empty` | `life-of-the-amazonia:supply-exhausted` |
        | `track-end` | `life-of-the-amazonia:track-end` |
        | `storage-full` | `life-of-the-amazonia:increase-storage` |
        | `scenery-limit` | `life-of-the-amazonia:scenery-limit` |
        | `tile-contact` | `life-of-the-amazonia:tile-placement` |
        | `tile-overlap` | `life-of-the-amazonia:tile-overlap` |
        | `tree-needs-forest` | `life-of-the-amazonia:tree-placement` |
        | `flower-needs-river` | `life-of-the-amazonia:flower-placement` |
        | `wrong-footprint` | `life-of-the-amazonia:place-base-animal` |
        | `wrong-footprint` | `life-of-the-amazonia:place-unique-animal` |
        | `hex-occupied` | `life-of-the-amazonia:one-life-per-hex` |
        | `no-room` | `life-of-the-amazonia:advance-without-placing` |
        | `no-room` | `life-of-the-amazonia:place-base-animal` |
        | `animal-sold-out` | `life-of-the-amazonia:complete-token` |
        | `unique-condition-unmet` | `life-of-the-amazonia:place-unique-animal` |
        | `unique-already-placed` | `life-of-the-amazonia:choose-unique-animal` |
        | `power-inactive` | `life-of-the-amazonia:unique-power` |
        | `power-already-used` | `life-of-the-amazonia:unique-power` |
        | `bonus-not-for-sale` | `life-of-the-amazonia:bonuses-for-sale` |
        | `bonus-bought-twice` | `life-of-the-amazonia:buy-bonus` |
        | `bonus-not-earned` | `life-of-the-amazonia:six-bonuses` |
        | `nothing-to-relocate` | `life-of-the-amazonia:relocate` |
        | `relocate-blocked` | `life-of-the-amazonia:relocate` |
        | `relocate-wrong-terrain` | `life-of-the-amazonia:relocate-terrain` |
        | `relocate-unique` | `life-of-the-amazonia:relocate-unique` |
        | `cannot-compost` | `life-of-the-amazonia:compost` |
        | `special-tile-site` | `life-of-the-amazonia:special-tile-site` |
        | `renew-limit` | `life-of-the-amazonia:renew` |
        | `storage-limit` | `life-of-the-amazonia:clean-up` |
        | `kept-token-not-held` | `life-of-the-amazonia:clean-up` |
        | `wrong-draw-count` | `life-of-the-amazonia:draw-five` |
        | `token-not-in-bag` | `life-of-the-amazonia:empty-bag` |
        | `no-free-placement` | `life-of-the-amazonia:lightning-free-placements` |
        | `free-placement-owed` | `life-of-the-amazonia:lightning-free-placements` |
      tags:
      - life-of-the-amazonia
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LifeOfTheAmazoniaValidateRequest'
            examples:
              Pairs-for-a-tamarin:
                value:
                  position:
                    players: 2
                    seats:
                    - play_area:
                      - fruit-2
                      - currency-2
                      - currency-2
                      - water-1
                      - water-1
                      seeds: 1
                  move:
                    type: place-animal
                    items:
                    - kind: tamarin
                    pay:
                      tokens:
                      - fruit-2
                      - currency-2
                      - currency-2
                      - water-1
                      - water-1
                summary: Four spare tokens for the 3 Fruit that I lack?
              Surplus-fruit:
                value:
                  position:
                    players: 2
                    seats:
                    - play_area:
                      - fruit-4
                      - fruit-4
                      - water-1
                      seeds: 0
                  move:
                    type: place-animal
                    items:
                    - kind: toucan
                    pay:
                      tokens:
                      - fruit-4
                      - fruit-4
                      - water-1
                summary: Can my extra Fruit pay for the missing Water?
              Two-species-one-payment:
                value:
                  position:
                    players: 2
                    seats:
                    - play_area:
                      - fruit-4
                      - fruit-4
                      - leaf-1
                      - currency-1
                      seeds: 0
                  move:
                    type: place-animal
                    items:
                    - kind: tamarin
                    - kind: woodpecker
                    pay:
                      tokens:
                      - fruit-4
                      - fruit-4
                      - leaf-1
                summary: Two different animals with one payment
              Tile-on-one-corner:
                value:
                  position:
                    players: 2
                    seats:
                    - play_area:
                      - leaf-1
                      - leaf-1
                      seeds: 0
                      tracks:
                        terrain: 0
                      jungle:
                      - at:
                        - 0
                        - 0
                        terrain: forest
                      - at:
                        - 0
                        - 1
                        terrain: river
                      - at:
                        - -1
                        - 1
                        terrain: marsh
                  move:
                    type: place-terrain
                    items:
                    - tile:
                      - at:
                        - 1
                        - 0
                        terrain: forest
                      - at:
                        - 2
                        - 0
                        terrain: river
                      - at:
                        - 2
                        - -1
                        terrain: marsh
                    pay:
                      tokens:
                      - leaf-1
                summary: A made-up three-hex tile that touches with only one of its
                  hexes
              Seven-hex-tile-on-one-hex:
                value:
                  position:
                    players: 2
                    seats:
                    - play_area:
                      - leaf-1
                      - leaf-1
                      seeds: 0
                      tracks:
                        terrain: 0
                      jungle:
                      - at:
                        - -1
                        - 1
                        terrain: river
                      - at:
                        - -2
                        - 1
                        terrain: forest
                      - at:
                        - -2
                        - 2
                        terrain: marsh
                  move:
                    type: place-terrain
                    items:
                    - tile:
                      - at:
                        - 1
                        - 0
                        terrain: forest
                      - at:
                        - 2
                        - 0
                        terrain: forest
                      - at:
                        - 2
                        - -1
                        terrain: marsh
                      - at:
                        - 1
                        - -1
                        terrain: marsh
                      - at:
                        - 0
                        - 0
                        terrain: river
                      - at:
                        - 0
                        - 1
                        terrain: river
                      - at:
                        - 1
                        - 1
                        terrain: forest
                    pay:
                      tokens:
                      - leaf-1
                summary: A real seven-hex tile laid against one hex of the jungle
              Keep-two-tokens:
                value:
                  position:
                    players: 2
                    seats:
                    - play_area:
                      - fruit-2
                      - leaf-2
                      - currency-1
                      seeds: 0
                  move:
                    type: end-turn
                    keep:
                    - fruit-2
                    - leaf-2
                summary: May I keep two tokens for my next turn?
              Frog-on-a-flower:
                value:
                  position:
                    players: 2
                    seats:
                    - play_area:
                      - fruit-3
                      - water-1
                      seeds: 0
                      jungle:
                      - at:
                        - 0
                        - 0
                        terrain: river
                        life: flower
                      - at:
                        - 1
                        - 0
                        terrain: forest
                        life: tree
                      - at:
                        - 0
                        - 1
                        terrain: marsh
                      - at:
                        - 1
                        - -1
                        terrain: forest
                  move:
                    type: place-animal
                    items:
                    - kind: leaf-frog
                      at:
                      - 0
                      - 0
                    pay:
                      tokens:
                      - fruit-3
                      - water-1
                summary: A frog on the hex where a flower grows
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LifeOfTheAmazoniaVerdict'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/taluva/diagram/:
    post:
      operationId: taluva_diagram
      description: Draw a position as SVG, with the move and its violations marked.
      tags:
      - taluva
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TaluvaDiagramRequest'
            examples:
              Example:
                value:
                  position:
                    players: 2
                    to_move: 0
                    hexes:
                    - at:
                      - 0
                      - 0
                      terrain: volcano
                      level: 1
                      direction: 3
                    - at:
                      - -1
                      - 0
                      terrain: sand
                      level: 1
                      building:
                        kind: hut
                        owner: 0
                    - at:
                      - -1
                      - 1
                      terrain: clearing
                      level: 1
                    - at:
                      - 2
                      - -1
                      terrain: volcano
                      level: 1
                      direction: 3
                    - at:
                      - 1
                      - -1
                      terrain: jungle
                      level: 1
                    - at:
                      - 1
                      - 0
                      terrain: clearing
                      level: 1
                      building:
                        kind: temple
                        owner: 1
                    - at:
                      - 0
                      - 2
                      terrain: volcano
                      level: 1
                      direction: 1
                    - at:
                      - 1
                      - 1
                      terrain: jungle
                      level: 1
                      building:
                        kind: hut
                        owner: 1
                    - at:
                      - 0
                      - 1
                      terrain: lake
                      level: 1
                    - at:
                      - 3
                      - 0
                      terrain: volcano
                      level: 1
                      direction: 3
                    - at:
                      - 2
                      - 0
                      terrain: sand
                      level: 1
                      building:
                        kind: hut
                        owner: 1
                    - at:
                      - 2
                      - 1
                      terrain: rock
                      level: 1
                      building:
                        kind: hut
                        owner: 1
                  move:
                    type: place
                    volcano:
                    - 0
                    - 0
                    direction: 0
                    terrains:
                    - jungle
                    - sand
                summary: example
      responses:
        '200':
          content:
            image/svg+xml:
              schema:
                type: string
            text/plain:
              schema:
                type: string
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/taluva/legal-moves/:
    post:
      operationId: taluva_legal_moves
      description: List the moves open to the player. `validate` accepts each as it
        is.
      tags:
      - taluva
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TaluvaLegalMovesRequest'
            examples:
              Example:
                value:
                  position:
                    players: 2
                    to_move: 0
                    hexes:
                    - at:
                      - 0
                      - 0
                      terrain: volcano
                      level: 1
                      direction: 3
                    - at:
                      - -1
                      - 0
                      terrain: sand
                      level: 1
                      building:
                        kind: hut
                        owner: 0
                    - at:
                      - -1
                      - 1
                      terrain: clearing
                      level: 1
                    - at:
                      - 2
                      - -1
                      terrain: volcano
                      level: 1
                      direction: 3
                    - at:
                      - 1
                      - -1
                      terrain: jungle
                      level: 1
                    - at:
                      - 1
                      - 0
                      terrain: clearing
                      level: 1
                      building:
                        kind: temple
                        owner: 1
                    - at:
                      - 0
                      - 2
                      terrain: volcano
                      level: 1
                      direction: 1
                    - at:
                      - 1
                      - 1
                      terrain: jungle
                      level: 1
                      building:
                        kind: hut
                        owner: 1
                    - at:
                      - 0
                      - 1
                      terrain: lake
                      level: 1
                    - at:
                      - 3
                      - 0
                      terrain: volcano
                      level: 1
                      direction: 3
                    - at:
                      - 2
                      - 0
                      terrain: sand
                      level: 1
                      building:
                        kind: hut
                        owner: 1
                    - at:
                      - 2
                      - 1
                      terrain: rock
                      level: 1
                      building:
                        kind: hut
                        owner: 1
                  given: {}
                summary: example
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TaluvaLegalMoves'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/taluva/replay/:
    post:
      operationId: taluva_replay
      description: Judge moves in order, stopping at the first that is not legal.
      tags:
      - taluva
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TaluvaReplayRequest'
            examples:
              Example:
                value:
                  position:
                    players: 2
                    to_move: 0
                    hexes:
                    - at:
                      - 0
                      - 0
                      terrain: volcano
                      level: 1
                      direction: 3
                    - at:
                      - -1
                      - 0
                      terrain: sand
                      level: 1
                      building:
                        kind: hut
                        owner: 0
                    - at:
                      - -1
                      - 1
                      terrain: clearing
                      level: 1
                    - at:
                      - 2
                      - -1
                      terrain: volcano
                      level: 1
                      direction: 3
                    - at:
                      - 1
                      - -1
                      terrain: jungle
                      level: 1
                    - at:
                      - 1
                      - 0
                      terrain: clearing
                      level: 1
                      building:
                        kind: temple
                        owner: 1
                    - at:
                      - 0
                      - 2
                      terrain: volcano
                      level: 1
                      direction: 1
                    - at:
                      - 1
                      - 1
                      terrain: jungle
                      level: 1
                      building:
                        kind: hut
                        owner: 1
                    - at:
                      - 0
                      - 1
                      terrain: lake
                      level: 1
                    - at:
                      - 3
                      - 0
                      terrain: volcano
                      level: 1
                      direction: 3
                    - at:
                      - 2
                      - 0
                      terrain: sand
                      level: 1
                      building:
                        kind: hut
                        owner: 1
                    - at:
                      - 2
                      - 1
                      terrain: rock
                      level: 1
                      building:
                        kind: hut
                        owner: 1
                  moves:
                  - type: place
                    volcano:
                    - 0
                    - 0
                    direction: 0
                    terrains:
                    - jungle
                    - sand
                summary: example
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TaluvaReplay'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/taluva/score/:
    post:
      operationId: taluva_score
      description: Add up each player's points, citing the rule behind each line.
      tags:
      - taluva
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TaluvaScoreRequest'
            examples:
              Example:
                value:
                  variant: placement-and-scoring
                  position:
                    players: 2
                    hexes:
                    - at:
                      - 0
                      - 0
                      terrain: lake
                      level: 1
                    - at:
                      - 1
                      - 0
                      terrain: sand
                      level: 2
                      building:
                        kind: temple
                        owner: 0
                    - at:
                      - 2
                      - 0
                      terrain: jungle
                      level: 1
                      building:
                        kind: hut
                        owner: 1
                summary: example
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scores'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/taluva/validate/:
    post:
      operationId: taluva_validate
      description: |-
        Judge one move. Every verdict, `illegal` included, comes with status 200.

        | Violation code | Cites |
        |---|---|
        | `game-over` | `taluva:endings` |
        | `tile-not-laid` | `taluva:turn` |
        | `tile-already-laid` | `taluva:turn` |
        | `first-tile-off-origin` | `taluva:coordinates` |
        | `not-touching-island` | `taluva:laying-on-the-table` |
        | `volcano-not-on-volcano` | `taluva:volcano-on-volcano` |
        | `overhang` | `taluva:no-overhang` |
        | `uneven-levels` | `taluva:no-overhang` |
        | `exactly-on-one-tile` | `taluva:span-two-tiles` |
        | `covers-temple` | `taluva:no-covering-temples-or-towers` |
        | `covers-tower` | `taluva:no-covering-temples-or-towers` |
        | `covers-whole-settlement` | `taluva:no-covering-whole-settlements` |
        | `off-island` | `taluva:free-hexes` |
        | `builds-on-volcano` | `taluva:no-building-on-volcanoes` |
        | `hex-occupied` | `taluva:free-hexes` |
        | `supply-empty` | `taluva:limited-supply` |
        | `must-build` | `taluva:must-build` |
        | `hut-too-high` | `taluva:single-hut` |
        | `hut-beside-own-settlement` | `taluva:hut-not-beside-own` |
        | `not-own-settlement` | `taluva:expansion` |
        | `nothing-to-expand-into` | `taluva:expansion` |
        | `expansion-leaves-out-hex` | `taluva:expansion` |
        | `expansion-takes-wrong-hex` | `taluva:expansion` |
        | `not-enough-huts` | `taluva:expansion-all-or-nothing` |
        | `temple-without-settlement` | `taluva:temple` |
        | `settlement-too-small` | `taluva:temple` |
        | `settlement-has-temple` | `taluva:one-per-settlement` |
        | `tower-without-settlement` | `taluva:tower` |
        | `tower-too-low` | `taluva:tower` |
        | `settlement-has-tower` | `taluva:one-per-settlement` |
        | `volcano-not-beside-volcano` | `taluva:volcano-beside-volcano` |
        | `on-three-tiles` | `taluva:stack-support` |
        | `covers-two-huts` | `taluva:variant-covering-huts` |
        | `wrong-terrain` | `taluva:variant-terrains` |
        | `not-on-new-tile` | `taluva:build-site` |
        | `temple-quota` | `taluva:variant-temple` |
        | `tower-quota` | `taluva:variant-tower` |
        | `no-expansions` | `taluva:settlement-rules` |
        | `game-over` | `taluva:variant-end` |
        | `tile-not-laid` | `taluva:variant-turn` |
        | `tile-already-laid` | `taluva:variant-turn` |
        | `not-touching-island` | `taluva:fallback-place` |
        | `volcano-not-on-volcano` | `taluva:variant-stacking` |
        | `overhang` | `taluva:variant-stacking` |
        | `uneven-levels` | `taluva:variant-stacking` |
        | `exactly-on-one-tile` | `taluva:variant-stacking` |
        | `covers-temple` | `taluva:variant-no-covering` |
        | `covers-tower` | `taluva:variant-no-covering` |
        | `supply-empty` | `taluva:supply` |
        | `tower-too-low` | `taluva:variant-tower` |
      tags:
      - taluva
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TaluvaValidateRequest'
            examples:
              Bury-a-temple:
                value:
                  position:
                    players: 2
                    to_move: 0
                    hexes:
                    - at:
                      - 0
                      - 0
                      terrain: volcano
                      level: 1
                      direction: 3
                    - at:
                      - -1
                      - 0
                      terrain: sand
                      level: 1
                      building:
                        kind: hut
                        owner: 0
                    - at:
                      - -1
                      - 1
                      terrain: clearing
                      level: 1
                    - at:
                      - 2
                      - -1
                      terrain: volcano
                      level: 1
                      direction: 3
                    - at:
                      - 1
                      - -1
                      terrain: jungle
                      level: 1
                    - at:
                      - 1
                      - 0
                      terrain: clearing
                      level: 1
                      building:
                        kind: temple
                        owner: 1
                    - at:
                      - 0
                      - 2
                      terrain: volcano
                      level: 1
                      direction: 1
                    - at:
                      - 1
                      - 1
                      terrain: jungle
                      level: 1
                      building:
                        kind: hut
                        owner: 1
                    - at:
                      - 0
                      - 1
                      terrain: lake
                      level: 1
                    - at:
                      - 3
                      - 0
                      terrain: volcano
                      level: 1
                      direction: 3
                    - at:
                      - 2
                      - 0
                      terrain: sand
                      level: 1
                      building:
                        kind: hut
                        owner: 1
                    - at:
                      - 2
                      - 1
                      terrain: rock
                      level: 1
                      building:
                        kind: hut
                        owner: 1
                  move:
                    type: place
                    volcano:
                    - 0
                    - 0
                    direction: 0
                    terrains:
                    - jungle
                    - sand
                summary: Can I bury a temple?
              Bury-a-lone-hut:
                value:
                  position:
                    players: 2
                    to_move: 0
                    hexes:
                    - at:
                      - 0
                      - 0
                      terrain: volcano
                      level: 1
                      direction: 3
                    - at:
                      - -1
                      - 0
                      terrain: sand
                      level: 1
                      building:
                        kind: hut
                        owner: 0
                    - at:
                      - -1
                      - 1
                      terrain: clearing
                      level: 1
                    - at:
                      - 2
                      - -1
                      terrain: volcano
                      level: 1
                      direction: 3
                    - at:
                      - 1
                      - -1
                      terrain: jungle
                      level: 1
                    - at:
                      - 1
                      - 0
                      terrain: clearing
                      level: 1
                      building:
                        kind: hut
                        owner: 1
                    - at:
                      - 0
                      - 2
                      terrain: volcano
                      level: 1
                      direction: 1
                    - at:
                      - 1
                      - 1
                      terrain: jungle
                      level: 1
                    - at:
                      - 0
                      - 1
                      terrain: lake
                      level: 1
                  move:
                    type: place
                    volcano:
                    - 0
                    - 0
                    direction: 0
                    terrains:
                    - jungle
                    - sand
                summary: Can I bury a lone hut?
              Hut-next-door:
                value:
                  position:
                    players: 2
                    to_move: 0
                    hexes:
                    - at:
                      - 0
                      - 0
                      terrain: volcano
                      level: 1
                      direction: 3
                    - at:
                      - -1
                      - 0
                      terrain: sand
                      level: 1
                      building:
                        kind: hut
                        owner: 1
                    - at:
                      - -1
                      - 1
                      terrain: clearing
                      level: 1
                    - at:
                      - 2
                      - -1
                      terrain: volcano
                      level: 1
                      direction: 3
                    - at:
                      - 1
                      - -1
                      terrain: jungle
                      level: 1
                    - at:
                      - 1
                      - 0
                      terrain: clearing
                      level: 1
                      building:
                        kind: hut
                        owner: 0
                    - at:
                      - 0
                      - 2
                      terrain: volcano
                      level: 1
                      direction: 1
                    - at:
                      - 1
                      - 1
                      terrain: jungle
                      level: 1
                    - at:
                      - 0
                      - 1
                      terrain: lake
                      level: 1
                  move:
                    type: hut
                    at:
                    - 1
                    - 1
                summary: A single hut beside my own settlement?
              Temple-between-settlements:
                value:
                  position:
                    players: 2
                    to_move: 0
                    hexes:
                    - at:
                      - 0
                      - 0
                      terrain: volcano
                      level: 1
                      direction: 3
                    - at:
                      - -1
                      - 0
                      terrain: sand
                      level: 1
                      building:
                        kind: hut
                        owner: 0
                    - at:
                      - -1
                      - 1
                      terrain: clearing
                      level: 1
                      building:
                        kind: temple
                        owner: 0
                    - at:
                      - 2
                      - -1
                      terrain: volcano
                      level: 1
                      direction: 3
                    - at:
                      - 1
                      - -1
                      terrain: jungle
                      level: 1
                      building:
                        kind: hut
                        owner: 1
                    - at:
                      - 1
                      - 0
                      terrain: clearing
                      level: 1
                    - at:
                      - 0
                      - 2
                      terrain: volcano
                      level: 1
                      direction: 1
                    - at:
                      - 1
                      - 1
                      terrain: jungle
                      level: 1
                      building:
                        kind: hut
                        owner: 0
                    - at:
                      - 0
                      - 1
                      terrain: lake
                      level: 1
                    - at:
                      - 3
                      - 0
                      terrain: volcano
                      level: 1
                      direction: 3
                    - at:
                      - 2
                      - 0
                      terrain: sand
                      level: 1
                      building:
                        kind: hut
                        owner: 0
                    - at:
                      - 2
                      - 1
                      terrain: rock
                      level: 1
                      building:
                        kind: hut
                        owner: 0
                  move:
                    type: temple
                    at:
                    - 0
                    - 1
                summary: A temple that joins two settlements?
              One-tile-or-two:
                value:
                  position:
                    players: 2
                    to_move: 0
                    partial: true
                    hexes:
                    - at:
                      - 0
                      - 0
                      terrain: volcano
                      level: 1
                    - at:
                      - 1
                      - 0
                      terrain: sand
                      level: 1
                    - at:
                      - 1
                      - -1
                      terrain: jungle
                      level: 1
                    - at:
                      - 0
                      - 1
                      terrain: clearing
                      level: 1
                    - at:
                      - 2
                      - 0
                      terrain: volcano
                      level: 1
                    - at:
                      - 2
                      - -1
                      terrain: rock
                      level: 1
                    - at:
                      - 1
                      - 1
                      terrain: lake
                      level: 1
                  move:
                    type: place
                    volcano:
                    - 0
                    - 0
                    direction: 0
                    terrains:
                    - jungle
                    - sand
                summary: Am I stacking on one tile or two?
              Build-off-the-new-tile:
                value:
                  variant: placement-and-scoring
                  position:
                    players: 2
                    to_move: 0
                    last_tile:
                    - - 1
                      - 0
                    - - 2
                      - 0
                    - - 2
                      - -1
                    hexes:
                    - at:
                      - 0
                      - 0
                      terrain: volcano
                      level: 1
                      direction: 3
                    - at:
                      - -1
                      - 0
                      terrain: sand
                      level: 1
                      building:
                        kind: hut
                        owner: 1
                    - at:
                      - -1
                      - 1
                      terrain: jungle
                      level: 1
                    - at:
                      - 1
                      - 0
                      terrain: volcano
                      level: 1
                      direction: 0
                    - at:
                      - 2
                      - 0
                      terrain: lake
                      level: 1
                    - at:
                      - 2
                      - -1
                      terrain: rock
                      level: 1
                  move:
                    type: hut
                    at:
                    - -1
                    - 1
                summary: 'Variant: must I build on my new tile?'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TaluvaVerdict'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/rules/:
    get:
      operationId: rules_list
      description: Numbered rules. A rule's detail includes its clarifications.
      parameters:
      - in: query
        name: authority
        schema:
          type: string
          x-spec-enum-id: ed4fc2da810371e4
          enum:
          - community
          - editorial
          - rulebook
          - unknown
        description: |-
          * `rulebook` - From the published rules
          * `community` - From a community source
          * `editorial` - Our reading
          * `unknown` - Not known
      - in: query
        name: base
        schema:
          type: boolean
        description: True for the base game's entries alone.
      - in: query
        name: game
        schema:
          type: string
        description: A game's slug.
      - in: query
        name: ids
        schema:
          type: array
          items:
            type: string
        description: Several ids, separated by commas.
        explode: false
        style: form
      - in: query
        name: number
        schema:
          type: string
        description: The exact rule number.
      - in: query
        name: ordering
        schema:
          type: array
          items:
            type: string
            enum:
            - -authority
            - -game
            - -id
            - -number
            - -title
            - authority
            - game
            - id
            - number
            - title
        description: |-
          Ordering

          * `id` - Id
          * `-id` - Id (descending)
          * `game` - Game
          * `-game` - Game (descending)
          * `number` - Number
          * `-number` - Number (descending)
          * `title` - Title
          * `-title` - Title (descending)
          * `authority` - Authority
          * `-authority` - Authority (descending)
        explode: false
        style: form
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
          minimum: 1
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
      - in: query
        name: parent
        schema:
          type: string
        description: The rules directly under this id.
      - in: query
        name: title
        schema:
          type: string
        description: Part of the title.
      - in: query
        name: top
        schema:
          type: boolean
        description: True for rules with no parent.
      - in: query
        name: variant
        schema:
          type: string
        description: Only this variant's own entries.
      tags:
      - rules
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedRuleList'
          description: ''
        '304':
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: rules_create
      description: Add an entry. With a `variant`, it is a house rule, and may replace
        others.
      tags:
      - rules
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RuleEditRequest'
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RuleDetail'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/rules/{id}/:
    get:
      operationId: rules_retrieve
      description: Numbered rules. A rule's detail includes its clarifications.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      - in: query
        name: variant
        schema:
          type: string
        description: The variants in play, which decide the notices.
      tags:
      - rules
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RuleDetail'
          description: ''
        '304':
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: The entry was removed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Gone'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    put:
      operationId: rules_update
      description: Change the fields that are given.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag of the detail that was read. Without it, the write is
          not checked for conflicts.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: With `*`, the write fails if its target exists; with an ETag,
          if that is the current one.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - rules
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RuleEditRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RuleDetail'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: The entry was removed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Gone'
        '412':
          description: It has changed since the ETag in If-Match was read, or If-None-Match
            names it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      operationId: rules_partial_update
      description: Change the fields that are given.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag of the detail that was read. Without it, the write is
          not checked for conflicts.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: With `*`, the write fails if its target exists; with an ETag,
          if that is the current one.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - rules
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedRuleEditRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RuleDetail'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: The entry was removed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Gone'
        '412':
          description: It has changed since the ETag in If-Match was read, or If-None-Match
            names it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: rules_destroy
      description: Remove an entry. Its id then answers 410, and it can be restored.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag of the detail that was read. Without it, the write is
          not checked for conflicts.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: With `*`, the write fails if its target exists; with an ETag,
          if that is the current one.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - rules
      security:
      - token: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: The entry was removed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Gone'
        '412':
          description: It has changed since the ETag in If-Match was read, or If-None-Match
            names it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/rules/{id}/history/:
    get:
      operationId: rules_history_list
      description: An entry's versions, newest first. A removed entry keeps its history.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
          minimum: 1
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
      tags:
      - rules
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedVersionList'
          description: ''
        '304':
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/rules/{id}/page-image/:
    get:
      operationId: rules_page_image
      description: The printed page of any kind of entry from a PDF, with its passage
        marked.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      - in: query
        name: part
        schema:
          type: integer
          minimum: 1
          default: 1
        description: 'For a passage that runs over to further pages: which of its
          pages.'
      tags:
      - rules
      security:
      - {}
      responses:
        '200':
          headers:
            Link:
              schema:
                type: string
              description: With `rel="next"`, the picture of the page on which the
                passage goes on.
          content:
            image/jpeg:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
          description: ''
        '304':
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/rules/{id}/related/:
    get:
      operationId: rules_related
      description: The entries that the rulebook ties to this one, and then those
        most like it.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 100
          default: 10
        description: The most results to return.
      tags:
      - search
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Neighbours'
          description: ''
        '304':
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/rules/{id}/restore/:
    post:
      operationId: rules_restore
      description: Bring back a version from the entry's history, or undo its deletion.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag of the detail that was read. Without it, the write is
          not checked for conflicts.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: With `*`, the write fails if its target exists; with an ETag,
          if that is the current one.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - rules
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RestoreRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RuleDetail'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: It has changed since the ETag in If-Match was read, or If-None-Match
            names it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/scoring-tables/:
    get:
      operationId: scoring_tables_list
      description: Tables of points, prices and counts.
      parameters:
      - in: query
        name: authority
        schema:
          type: string
          x-spec-enum-id: ed4fc2da810371e4
          enum:
          - community
          - editorial
          - rulebook
          - unknown
        description: |-
          * `rulebook` - From the published rules
          * `community` - From a community source
          * `editorial` - Our reading
          * `unknown` - Not known
      - in: query
        name: base
        schema:
          type: boolean
        description: True for the base game's entries alone.
      - in: query
        name: game
        schema:
          type: string
        description: A game's slug.
      - in: query
        name: ids
        schema:
          type: array
          items:
            type: string
        description: Several ids, separated by commas.
        explode: false
        style: form
      - in: query
        name: ordering
        schema:
          type: array
          items:
            type: string
            enum:
            - -authority
            - -game
            - -id
            - -number
            - -title
            - authority
            - game
            - id
            - number
            - title
        description: |-
          Ordering

          * `id` - Id
          * `-id` - Id (descending)
          * `game` - Game
          * `-game` - Game (descending)
          * `number` - Number
          * `-number` - Number (descending)
          * `title` - Title
          * `-title` - Title (descending)
          * `authority` - Authority
          * `-authority` - Authority (descending)
        explode: false
        style: form
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
          minimum: 1
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
      - in: query
        name: rule
        schema:
          type: string
        description: Those that concern the rule with this id.
      - in: query
        name: title
        schema:
          type: string
        description: Part of the title.
      - in: query
        name: variant
        schema:
          type: string
        description: Only this variant's own entries.
      tags:
      - scoring-tables
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedScoringTableList'
          description: ''
        '304':
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: scoring_tables_create
      description: Add an entry. With a `variant`, it is a house rule, and may replace
        others.
      tags:
      - scoring-tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ScoringTableEditRequest'
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScoringTableDetail'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/scoring-tables/{id}/:
    get:
      operationId: scoring_tables_retrieve
      description: Tables of points, prices and counts.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      - in: query
        name: variant
        schema:
          type: string
        description: The variants in play, which decide the notices.
      tags:
      - scoring-tables
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScoringTableDetail'
          description: ''
        '304':
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: The entry was removed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Gone'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    put:
      operationId: scoring_tables_update
      description: Change the fields that are given.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag of the detail that was read. Without it, the write is
          not checked for conflicts.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: With `*`, the write fails if its target exists; with an ETag,
          if that is the current one.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - scoring-tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ScoringTableEditRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScoringTableDetail'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: The entry was removed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Gone'
        '412':
          description: It has changed since the ETag in If-Match was read, or If-None-Match
            names it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      operationId: scoring_tables_partial_update
      description: Change the fields that are given.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag of the detail that was read. Without it, the write is
          not checked for conflicts.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: With `*`, the write fails if its target exists; with an ETag,
          if that is the current one.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - scoring-tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedScoringTableEditRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScoringTableDetail'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: The entry was removed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Gone'
        '412':
          description: It has changed since the ETag in If-Match was read, or If-None-Match
            names it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: scoring_tables_destroy
      description: Remove an entry. Its id then answers 410, and it can be restored.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag of the detail that was read. Without it, the write is
          not checked for conflicts.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: With `*`, the write fails if its target exists; with an ETag,
          if that is the current one.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - scoring-tables
      security:
      - token: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: The entry was removed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Gone'
        '412':
          description: It has changed since the ETag in If-Match was read, or If-None-Match
            names it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/scoring-tables/{id}/history/:
    get:
      operationId: scoring_tables_history_list
      description: An entry's versions, newest first. A removed entry keeps its history.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
          minimum: 1
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
      tags:
      - scoring-tables
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedVersionList'
          description: ''
        '304':
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/scoring-tables/{id}/restore/:
    post:
      operationId: scoring_tables_restore
      description: Bring back a version from the entry's history, or undo its deletion.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag of the detail that was read. Without it, the write is
          not checked for conflicts.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: With `*`, the write fails if its target exists; with an ETag,
          if that is the current one.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - scoring-tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RestoreRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScoringTableDetail'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: It has changed since the ETag in If-Match was read, or If-None-Match
            names it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/search/:
    get:
      operationId: search
      description: The entries that best answer a question. `confident` says whether
        the first excerpt probably does.
      parameters:
      - in: query
        name: authority
        schema:
          type: string
          enum:
          - community
          - editorial
          - rulebook
          - unknown
        description: Only entries with this authority.
      - in: query
        name: game
        schema:
          type: string
        description: A game's slug. Without it, every game is searched.
      - in: query
        name: kind
        schema:
          type: string
          enum:
          - clarification
          - rule
          - scoring-table
          - term
          - tip
        description: Only entries of this kind.
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 100
          default: 10
        description: The most results to return.
      - in: query
        name: mode
        schema:
          type: string
          enum:
          - best
          - words
        description: '`best`, the default, ranks by words and meaning; `words` skips
          the model.'
      - in: query
        name: q
        schema:
          type: string
          minLength: 1
          maxLength: 500
        description: A question, keywords, a "quoted phrase", or a title, number or
          id.
        required: true
        examples:
          Example:
            value: who wins a tie
            summary: example
      - in: query
        name: variant
        schema:
          type: string
        description: 'The variants and expansions in play: their entries count, and
          those that they replace do not. Repeat it, or separate slugs by commas.
          The later one wins a conflict.'
      tags:
      - search
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SearchResults'
          description: ''
        '304':
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/suggest/:
    get:
      operationId: suggest
      description: Titles and words that complete what has been typed so far.
      parameters:
      - in: query
        name: game
        schema:
          type: string
        description: A game's slug. Without it, every game is searched.
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 100
          default: 8
        description: The most results to return.
      - in: query
        name: q
        schema:
          type: string
          minLength: 0
          maxLength: 500
        description: The start of a question.
        required: true
        examples:
          Example:
            value: who wi
            summary: example
      - in: query
        name: variant
        schema:
          type: string
        description: 'The variants and expansions in play: their entries count, and
          those that they replace do not. Repeat it, or separate slugs by commas.
          The later one wins a conflict.'
      tags:
      - search
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Suggestions'
          description: ''
        '304':
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/terms/:
    get:
      operationId: terms_list
      description: The glossary.
      parameters:
      - in: query
        name: authority
        schema:
          type: string
          x-spec-enum-id: ed4fc2da810371e4
          enum:
          - community
          - editorial
          - rulebook
          - unknown
        description: |-
          * `rulebook` - From the published rules
          * `community` - From a community source
          * `editorial` - Our reading
          * `unknown` - Not known
      - in: query
        name: base
        schema:
          type: boolean
        description: True for the base game's entries alone.
      - in: query
        name: game
        schema:
          type: string
        description: A game's slug.
      - in: query
        name: ids
        schema:
          type: array
          items:
            type: string
        description: Several ids, separated by commas.
        explode: false
        style: form
      - in: query
        name: ordering
        schema:
          type: array
          items:
            type: string
            enum:
            - -authority
            - -game
            - -id
            - -number
            - -title
            - authority
            - game
            - id
            - number
            - title
        description: |-
          Ordering

          * `id` - Id
          * `-id` - Id (descending)
          * `game` - Game
          * `-game` - Game (descending)
          * `number` - Number
          * `-number` - Number (descending)
          * `title` - Title
          * `-title` - Title (descending)
          * `authority` - Authority
          * `-authority` - Authority (descending)
        explode: false
        style: form
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
          minimum: 1
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
      - in: query
        name: rule
        schema:
          type: string
        description: Those that concern the rule with this id.
      - in: query
        name: title
        schema:
          type: string
        description: Part of the title.
      - in: query
        name: variant
        schema:
          type: string
        description: Only this variant's own entries.
      tags:
      - terms
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedTermList'
          description: ''
        '304':
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: terms_create
      description: Add an entry. With a `variant`, it is a house rule, and may replace
        others.
      tags:
      - terms
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TermEditRequest'
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TermDetail'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/terms/{id}/:
    get:
      operationId: terms_retrieve
      description: The glossary.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      - in: query
        name: variant
        schema:
          type: string
        description: The variants in play, which decide the notices.
      tags:
      - terms
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TermDetail'
          description: ''
        '304':
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: The entry was removed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Gone'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    put:
      operationId: terms_update
      description: Change the fields that are given.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag of the detail that was read. Without it, the write is
          not checked for conflicts.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: With `*`, the write fails if its target exists; with an ETag,
          if that is the current one.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - terms
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TermEditRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TermDetail'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: The entry was removed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Gone'
        '412':
          description: It has changed since the ETag in If-Match was read, or If-None-Match
            names it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      operationId: terms_partial_update
      description: Change the fields that are given.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag of the detail that was read. Without it, the write is
          not checked for conflicts.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: With `*`, the write fails if its target exists; with an ETag,
          if that is the current one.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - terms
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedTermEditRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TermDetail'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: The entry was removed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Gone'
        '412':
          description: It has changed since the ETag in If-Match was read, or If-None-Match
            names it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: terms_destroy
      description: Remove an entry. Its id then answers 410, and it can be restored.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag of the detail that was read. Without it, the write is
          not checked for conflicts.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: With `*`, the write fails if its target exists; with an ETag,
          if that is the current one.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - terms
      security:
      - token: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: The entry was removed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Gone'
        '412':
          description: It has changed since the ETag in If-Match was read, or If-None-Match
            names it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/terms/{id}/history/:
    get:
      operationId: terms_history_list
      description: An entry's versions, newest first. A removed entry keeps its history.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
          minimum: 1
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
      tags:
      - terms
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedVersionList'
          description: ''
        '304':
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/terms/{id}/restore/:
    post:
      operationId: terms_restore
      description: Bring back a version from the entry's history, or undo its deletion.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag of the detail that was read. Without it, the write is
          not checked for conflicts.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: With `*`, the write fails if its target exists; with an ETag,
          if that is the current one.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - terms
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RestoreRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TermDetail'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: It has changed since the ETag in If-Match was read, or If-None-Match
            names it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tips/:
    get:
      operationId: tips_list
      description: Advice on play.
      parameters:
      - in: query
        name: authority
        schema:
          type: string
          x-spec-enum-id: ed4fc2da810371e4
          enum:
          - community
          - editorial
          - rulebook
          - unknown
        description: |-
          * `rulebook` - From the published rules
          * `community` - From a community source
          * `editorial` - Our reading
          * `unknown` - Not known
      - in: query
        name: base
        schema:
          type: boolean
        description: True for the base game's entries alone.
      - in: query
        name: game
        schema:
          type: string
        description: A game's slug.
      - in: query
        name: ids
        schema:
          type: array
          items:
            type: string
        description: Several ids, separated by commas.
        explode: false
        style: form
      - in: query
        name: ordering
        schema:
          type: array
          items:
            type: string
            enum:
            - -authority
            - -game
            - -id
            - -number
            - -title
            - authority
            - game
            - id
            - number
            - title
        description: |-
          Ordering

          * `id` - Id
          * `-id` - Id (descending)
          * `game` - Game
          * `-game` - Game (descending)
          * `number` - Number
          * `-number` - Number (descending)
          * `title` - Title
          * `-title` - Title (descending)
          * `authority` - Authority
          * `-authority` - Authority (descending)
        explode: false
        style: form
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
          minimum: 1
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
      - in: query
        name: rule
        schema:
          type: string
        description: Those that concern the rule with this id.
      - in: query
        name: title
        schema:
          type: string
        description: Part of the title.
      - in: query
        name: variant
        schema:
          type: string
        description: Only this variant's own entries.
      tags:
      - tips
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedTipList'
          description: ''
        '304':
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: tips_create
      description: Add an entry. With a `variant`, it is a house rule, and may replace
        others.
      tags:
      - tips
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LinkedEntryEditRequest'
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TipDetail'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tips/{id}/:
    get:
      operationId: tips_retrieve
      description: Advice on play.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      - in: query
        name: variant
        schema:
          type: string
        description: The variants in play, which decide the notices.
      tags:
      - tips
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TipDetail'
          description: ''
        '304':
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: The entry was removed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Gone'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    put:
      operationId: tips_update
      description: Change the fields that are given.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag of the detail that was read. Without it, the write is
          not checked for conflicts.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: With `*`, the write fails if its target exists; with an ETag,
          if that is the current one.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - tips
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LinkedEntryEditRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TipDetail'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: The entry was removed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Gone'
        '412':
          description: It has changed since the ETag in If-Match was read, or If-None-Match
            names it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      operationId: tips_partial_update
      description: Change the fields that are given.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag of the detail that was read. Without it, the write is
          not checked for conflicts.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: With `*`, the write fails if its target exists; with an ETag,
          if that is the current one.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - tips
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedLinkedEntryEditRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TipDetail'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: The entry was removed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Gone'
        '412':
          description: It has changed since the ETag in If-Match was read, or If-None-Match
            names it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: tips_destroy
      description: Remove an entry. Its id then answers 410, and it can be restored.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag of the detail that was read. Without it, the write is
          not checked for conflicts.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: With `*`, the write fails if its target exists; with an ETag,
          if that is the current one.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - tips
      security:
      - token: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: The entry was removed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Gone'
        '412':
          description: It has changed since the ETag in If-Match was read, or If-None-Match
            names it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tips/{id}/history/:
    get:
      operationId: tips_history_list
      description: An entry's versions, newest first. A removed entry keeps its history.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
          minimum: 1
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
      tags:
      - tips
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedVersionList'
          description: ''
        '304':
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tips/{id}/restore/:
    post:
      operationId: tips_restore
      description: Bring back a version from the entry's history, or undo its deletion.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag of the detail that was read. Without it, the write is
          not checked for conflicts.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: With `*`, the write fails if its target exists; with an ETag,
          if that is the current one.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[^/\x00]+$
        required: true
      tags:
      - tips
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RestoreRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TipDetail'
          description: ''
        '400':
          description: The request is malformed, impossible or past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: The token can only read, or is for other games.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such game, entry or page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body came too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Something stands in the way, such as an id that is taken or
            a rule that a referee cites.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: It has changed since the ETag in If-Match was read, or If-None-Match
            names it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: The body's media type is not supported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too many requests. Wait for the seconds in Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '507':
          description: The disk is full.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
components:
  schemas:
    Assumption:
      description: Something ordinarily true that was taken for granted.
      properties:
        pointer:
          description: Where the request could have said otherwise, as a JSON pointer.
          type: string
        statement:
          type: string
        decisive:
          description: Whether the verdict or the winners could differ without it.
            If so, `summary` states it too.
          type: boolean
      required:
      - pointer
      - statement
      - decisive
      type: object
    Change:
      type: object
      description: An entry as the later edition has it or, if it was removed, as
        the earlier one had it.
      properties:
        id:
          type: string
        kind:
          enum:
          - rule
          - clarification
          - scoring-table
          - term
          - tip
          type: string
          description: |-
            * `rule` - rule
            * `clarification` - clarification
            * `scoring-table` - scoring-table
            * `term` - term
            * `tip` - tip
          x-spec-enum-id: 4959d2bc65ee4e61
        number:
          type: string
        old_number:
          type:
          - string
          - 'null'
          description: Null if it was added or removed.
        title:
          type: string
        text:
          type: string
        old_text:
          type:
          - string
          - 'null'
          description: Null if it was added or removed.
        url:
          type: string
        title_diff:
          type: array
          items:
            $ref: '#/components/schemas/Span'
          description: Empty unless it was reworded.
        text_diff:
          type: array
          items:
            $ref: '#/components/schemas/Span'
          description: Empty unless it was reworded.
      required:
      - id
      - kind
      - number
      - old_number
      - old_text
      - text
      - text_diff
      - title
      - title_diff
      - url
    ChangeCounts:
      type: object
      properties:
        added:
          type: integer
        removed:
          type: integer
        reworded:
          type: integer
        renumbered:
          type: integer
        moved:
          type: integer
      required:
      - added
      - moved
      - removed
      - renumbered
      - reworded
    ChangeLists:
      type: object
      description: An entry can be at once reworded, renumbered and moved.
      properties:
        counts:
          $ref: '#/components/schemas/ChangeCounts'
        added:
          type: array
          items:
            $ref: '#/components/schemas/Change'
        removed:
          type: array
          items:
            $ref: '#/components/schemas/Change'
        reworded:
          type: array
          items:
            $ref: '#/components/schemas/Change'
        renumbered:
          type: array
          items:
            $ref: '#/components/schemas/Change'
        moved:
          type: array
          items:
            $ref: '#/components/schemas/Change'
          description: Those that have another parent.
      required:
      - added
      - counts
      - moved
      - removed
      - renumbered
      - reworded
    Changes:
      type: object
      description: What differs between two editions. An entry can be at once reworded,
        renumbered and moved.
      properties:
        game:
          type: string
        from:
          oneOf:
          - $ref: '#/components/schemas/Edition'
          - type: 'null'
          description: Null for `0` and `current`.
        to:
          oneOf:
          - $ref: '#/components/schemas/Edition'
          - type: 'null'
          description: Null for `current`.
        counts:
          $ref: '#/components/schemas/ChangeCounts'
        added:
          type: array
          items:
            $ref: '#/components/schemas/Change'
        removed:
          type: array
          items:
            $ref: '#/components/schemas/Change'
        reworded:
          type: array
          items:
            $ref: '#/components/schemas/Change'
        renumbered:
          type: array
          items:
            $ref: '#/components/schemas/Change'
        moved:
          type: array
          items:
            $ref: '#/components/schemas/Change'
          description: Those that have another parent.
      required:
      - added
      - counts
      - from
      - game
      - moved
      - removed
      - renumbered
      - reworded
      - to
    ChecklistCheck:
      additionalProperties: false
      description: A requirement on the answers that asks nothing itself.
      properties:
        when:
          description: The condition under which it applies. Left out, it always does.
          maxLength: 500
          type: string
        legal_if:
          anyOf:
          - type: boolean
          - maxLength: 500
            type: string
          description: A condition, or false for what is never legal.
        rule:
          maxLength: 100
          pattern: ^[a-z0-9]+([._-][a-z0-9]+)*$
          type: string
        otherwise:
          maxLength: 500
          pattern: \S
          type: string
        code:
          anyOf:
          - maxLength: 100
            pattern: ^[a-z0-9]+([._-][a-z0-9]+)*$
            type: string
          - type: 'null'
          description: The violation's code. By default it is the question's key,
            or a check's rule.
        kept_by:
          description: Entries that replace `rule` and leave this requirement as it
            is.
          items:
            maxLength: 100
            pattern: ^[a-z0-9]+([._-][a-z0-9]+)*$
            type: string
          maxItems: 50
          type: array
        waived_by:
          description: Entries that lift this requirement while they are in play.
          items:
            maxLength: 100
            pattern: ^[a-z0-9]+([._-][a-z0-9]+)*$
            type: string
          maxItems: 50
          type: array
      required:
      - legal_if
      - rule
      - otherwise
      type: object
    ChecklistChoice:
      additionalProperties: false
      properties:
        value:
          maxLength: 200
          pattern: \S
          type: string
        label:
          description: What a player reads, if not the value.
          maxLength: 500
          type: string
      required:
      - value
      type: object
    ChecklistEdit:
      additionalProperties: false
      description: The fields to write.
      properties:
        id:
          maxLength: 100
          pattern: ^[a-z0-9]+([._-][a-z0-9]+)*$
          type: string
        title:
          maxLength: 200
          pattern: \S
          type: string
        summary:
          description: What kind of move it judges.
          maxLength: 500
          type: string
        variant:
          anyOf:
          - maxLength: 100
            pattern: ^[a-z0-9]+([._-][a-z0-9]+)*$
            type: string
          - type: 'null'
        replaces:
          description: The checklists that this one stands in for while its variant
            is in play.
          items:
            maxLength: 100
            pattern: ^[a-z0-9]+([._-][a-z0-9]+)*$
            type: string
          maxItems: 50
          type: array
        see:
          description: Further entries for which a search offers it.
          items:
            maxLength: 100
            pattern: ^[a-z0-9]+([._-][a-z0-9]+)*$
            type: string
          maxItems: 50
          type: array
        legal:
          description: The summary of a legal verdict, if not "The move is legal.".
          maxLength: 500
          type: string
        options:
          items:
            $ref: '#/components/schemas/ChecklistOption'
          maxItems: 20
          type: array
        questions:
          items:
            $ref: '#/components/schemas/ChecklistQuestion'
          maxItems: 50
          type: array
        checks:
          items:
            $ref: '#/components/schemas/ChecklistCheck'
          maxItems: 50
          type: array
        effects:
          items:
            $ref: '#/components/schemas/ChecklistEffect'
          maxItems: 50
          type: array
        outdated:
          description: The cited entries that an edition has reworded since it was
            saved, each with a digest from before.
          patternProperties:
            ^[a-z0-9]+([._-][a-z0-9]+)*$:
              maxLength: 200
              type: string
          propertyNames:
            maxLength: 100
          type: object
        removed:
          description: The cited entries and variants that the game no longer has.
            An export lists them.
          items:
            maxLength: 100
            pattern: ^[a-z0-9]+([._-][a-z0-9]+)*$
            type: string
          type: array
      type: object
    ChecklistEffect:
      additionalProperties: false
      description: What a legal move brings about. It is reported when the answers
        show that `when` holds.
      properties:
        when:
          maxLength: 500
          type: string
        message:
          maxLength: 500
          pattern: \S
          type: string
        rule:
          maxLength: 100
          pattern: ^[a-z0-9]+([._-][a-z0-9]+)*$
          type: string
        code:
          anyOf:
          - maxLength: 100
            pattern: ^[a-z0-9]+([._-][a-z0-9]+)*$
            type: string
          - type: 'null'
      required:
      - message
      - rule
      type: object
    ChecklistOffer:
      description: A checklist that judges moves by this entry. POST answers to its
        `url`.
      properties:
        id:
          type: string
        title:
          type: string
        url:
          type: string
      required:
      - id
      - title
      - url
      type: object
    ChecklistOpenQuestion:
      description: A question whose answer can still change the verdict.
      properties:
        pointer:
          description: Where the fact belongs in the request, as a JSON pointer.
          type: string
        question:
          type: string
        expects:
          description: The kind of value that answers the question. For a `boolean`,
            set true for yes and false for no.
          enum:
          - integer
          - boolean
          - choice
          - other
          type: string
        choices:
          description: The possible answers, when `expects` is `choice`.
          items:
            type: string
          type: array
        key:
          type: string
        help:
          type: string
        labels:
          description: What a player reads for each of `choices`.
          items:
            type: string
          type: array
        min:
          anyOf:
          - type: integer
          - type: 'null'
        max:
          anyOf:
          - type: integer
          - type: 'null'
        rule:
          anyOf:
          - $ref: '#/components/schemas/QuotedRule'
          - type: 'null'
        unknown:
          description: It was answered with null. When the first in `missing` is,
            there is nothing more to ask.
          type: boolean
      required:
      - pointer
      - question
      - expects
      - choices
      - key
      - help
      - labels
      - min
      - max
      - rule
      - unknown
      type: object
    ChecklistOption:
      additionalProperties: false
      description: A disputed reading.
      properties:
        name:
          maxLength: 100
          pattern: ^[a-z0-9]+([._-][a-z0-9]+)*$
          type: string
        question:
          maxLength: 500
          pattern: \S
          type: string
        values:
          description: The readings. The first is the default.
          items:
            anyOf:
            - $ref: '#/components/schemas/ChecklistChoice'
            - type: string
          type: array
        rule:
          description: The entry that sets out the dispute.
          maxLength: 100
          pattern: ^[a-z0-9]+([._-][a-z0-9]+)*$
          type: string
      required:
      - name
      - question
      - values
      - rule
      type: object
    ChecklistQuestion:
      additionalProperties: false
      description: What a judge would ask. Without `legal_if`, its answer only serves
        other conditions.
      properties:
        key:
          maxLength: 100
          pattern: ^\w+([.-]\w+)*$
          type: string
        ask:
          maxLength: 500
          pattern: \S
          type: string
        help:
          description: How to tell, for a player who is not sure.
          maxLength: 500
          type: string
        type:
          description: '`choices` make it a choice, and `min` or `max` an integer.'
          enum:
          - boolean
          - integer
          - choice
          type: string
        choices:
          items:
            anyOf:
            - $ref: '#/components/schemas/ChecklistChoice'
            - type: string
          type: array
        min:
          anyOf:
          - maximum: 1000
            minimum: -1000
            type: integer
          - type: 'null'
          description: By default 0.
        max:
          anyOf:
          - maximum: 1000
            minimum: -1000
            type: integer
          - type: 'null'
          description: By default 99 more than `min`.
        when:
          description: The condition under which it applies. Left out, it always does.
          maxLength: 500
          type: string
        legal_if:
          anyOf:
          - type: boolean
          - type: integer
          - items:
              type: string
            type: array
          - type: string
          - type: 'null'
          description: The answer or the choices that keep to the rule, or else a
            condition.
        rule:
          anyOf:
          - maxLength: 100
            pattern: ^[a-z0-9]+([._-][a-z0-9]+)*$
            type: string
          - type: 'null'
        otherwise:
          description: What is wrong when `legal_if` does not hold.
          maxLength: 500
          type: string
        code:
          anyOf:
          - maxLength: 100
            pattern: ^[a-z0-9]+([._-][a-z0-9]+)*$
            type: string
          - type: 'null'
          description: The violation's code. By default it is the question's key,
            or a check's rule.
        kept_by:
          description: Entries that replace `rule` and leave this requirement as it
            is.
          items:
            maxLength: 100
            pattern: ^[a-z0-9]+([._-][a-z0-9]+)*$
            type: string
          maxItems: 50
          type: array
        waived_by:
          description: Entries that lift this requirement while they are in play.
          items:
            maxLength: 100
            pattern: ^[a-z0-9]+([._-][a-z0-9]+)*$
            type: string
          maxItems: 50
          type: array
      required:
      - key
      - ask
      type: object
    ChecklistRequest:
      additionalProperties: false
      properties:
        answers:
          additionalProperties: true
          description: 'By each question''s key: true or false, a number, a choice''s
            value, or null for "I don''t know".'
          maxProperties: 200
          type: object
        variant:
          anyOf:
          - type: string
          - type: 'null'
          description: The variants in play, house rules included, with commas between
            them.
        options:
          anyOf:
          - additionalProperties:
              type: string
            maxProperties: 50
            type: object
          - type: 'null'
          description: The table's choice for each disputed reading.
      type: object
    ChecklistVerdict:
      description: The ruling on one move, from the answers so far.
      properties:
        verdict:
          enum:
          - legal
          - illegal
          - undetermined
          type: string
        summary:
          type: string
        violations:
          description: Every rule that the move breaks.
          items:
            $ref: '#/components/schemas/Finding'
          type: array
        depends_on:
          items:
            $ref: '#/components/schemas/Dependency'
          type: array
        missing:
          description: The next question, then those answered with null on which the
            verdict hangs.
          items:
            $ref: '#/components/schemas/ChecklistOpenQuestion'
          type: array
        assumed:
          items:
            $ref: '#/components/schemas/Assumption'
          type: array
        effects:
          description: What a legal move brings about.
          items:
            $ref: '#/components/schemas/Finding'
          type: array
        suggestions:
          description: Up to three legal moves near an illegal one.
          items:
            type: 'null'
          type: array
        move:
          description: The move in full, when the referee had to work out part of
            it.
          type: 'null'
        position:
          description: The position after a legal move; it can be sent back as it
            is.
          type: 'null'
        outcome:
          anyOf:
          - $ref: '#/components/schemas/Outcome'
          - type: 'null'
          description: Null until the game ends.
        checklist:
          description: 'The checklist that judged: the one asked for, or the one that
            a variant puts in its place.'
          type: string
        questions_left:
          description: The most questions that may still be asked, the next one included.
          type: integer
      required:
      - verdict
      - summary
      - violations
      - depends_on
      - missing
      - assumed
      - effects
      - suggestions
      - move
      - position
      - outcome
      - checklist
      - questions_left
      type: object
    Clarification:
      type: object
      description: A question (`title`) and its answer (`text`).
      properties:
        id:
          type: string
          readOnly: true
          description: Permanent, as `game:slug`.
        game:
          type: string
          readOnly: true
        variant:
          type:
          - string
          - 'null'
          readOnly: true
        kind:
          enum:
          - rule
          - clarification
          - scoring-table
          - term
          - tip
          type: string
          description: |-
            * `rule` - Rule
            * `clarification` - Clarification
            * `scoring-table` - Scoring Table
            * `term` - Term
            * `tip` - Tip
          x-spec-enum-id: 3c8c990ef7e4d408
          readOnly: true
        number:
          type: string
          readOnly: true
        title:
          type: string
          readOnly: true
        text:
          type: string
          readOnly: true
        authority:
          enum:
          - rulebook
          - community
          - editorial
          - unknown
          type: string
          description: |-
            * `rulebook` - From the published rules
            * `community` - From a community source
            * `editorial` - Our reading
            * `unknown` - Not known
          x-spec-enum-id: ed4fc2da810371e4
          readOnly: true
        source:
          type: string
          readOnly: true
          description: The document that it comes from.
        page:
          type:
          - integer
          - 'null'
          readOnly: true
          description: Its page in that document.
        parent:
          type:
          - string
          - 'null'
          readOnly: true
        replaces:
          type: array
          items:
            type: string
          readOnly: true
          description: The entries that it replaces under its variant.
        url:
          type: string
          readOnly: true
        date:
          type: string
          readOnly: true
          description: As 2024-03-05, 2024-03 or 2024, if known.
        given_by:
          type: string
          readOnly: true
          description: Who gave this ruling.
        asked:
          type: array
          items:
            type: string
          readOnly: true
          description: 'The ways in which players ask for it: searched, and never
            rule text.'
        outdated:
          type: boolean
          readOnly: true
          description: Whether its rule has changed since it was written.
        rules:
          type: array
          items:
            type: string
          readOnly: true
          description: The entries that it concerns.
      required:
      - asked
      - authority
      - date
      - game
      - given_by
      - id
      - kind
      - number
      - outdated
      - page
      - parent
      - replaces
      - rules
      - source
      - text
      - title
      - url
      - variant
    ClarificationDetail:
      type: object
      description: A question (`title`) and its answer (`text`).
      properties:
        id:
          type: string
          readOnly: true
          description: Permanent, as `game:slug`.
        game:
          type: string
          readOnly: true
        variant:
          type:
          - string
          - 'null'
          readOnly: true
        kind:
          enum:
          - rule
          - clarification
          - scoring-table
          - term
          - tip
          type: string
          description: |-
            * `rule` - Rule
            * `clarification` - Clarification
            * `scoring-table` - Scoring Table
            * `term` - Term
            * `tip` - Tip
          x-spec-enum-id: 3c8c990ef7e4d408
          readOnly: true
        number:
          type: string
          readOnly: true
        title:
          type: string
          readOnly: true
        text:
          type: string
          readOnly: true
        authority:
          enum:
          - rulebook
          - community
          - editorial
          - unknown
          type: string
          description: |-
            * `rulebook` - From the published rules
            * `community` - From a community source
            * `editorial` - Our reading
            * `unknown` - Not known
          x-spec-enum-id: ed4fc2da810371e4
          readOnly: true
        source:
          type: string
          readOnly: true
          description: The document that it comes from.
        page:
          type:
          - integer
          - 'null'
          readOnly: true
          description: Its page in that document.
        parent:
          type:
          - string
          - 'null'
          readOnly: true
        replaces:
          type: array
          items:
            type: string
          readOnly: true
          description: The entries that it replaces under its variant.
        url:
          type: string
          readOnly: true
        date:
          type: string
          readOnly: true
          description: As 2024-03-05, 2024-03 or 2024, if known.
        given_by:
          type: string
          readOnly: true
          description: Who gave this ruling.
        asked:
          type: array
          items:
            type: string
          readOnly: true
          description: 'The ways in which players ask for it: searched, and never
            rule text.'
        outdated:
          type: boolean
          readOnly: true
          description: Whether its rule has changed since it was written.
        rules:
          type: array
          items:
            type: string
          readOnly: true
          description: The entries that it concerns.
        checklists:
          type: array
          items:
            $ref: '#/components/schemas/OfferedChecklist'
          readOnly: true
        examples:
          type: array
          items:
            $ref: '#/components/schemas/OfferedExample'
          readOnly: true
          description: Those that illustrate it.
        amends:
          type: array
          items:
            type: string
          readOnly: true
          description: The entries on the same subject that it comes before. They
            stay in force.
        proposed:
          type: array
          items:
            type: string
          readOnly: true
          description: What an import guessed that it amends, for an editor to settle.
        replaced_by:
          type: array
          items:
            type: string
          readOnly: true
          description: The errata and the variants' entries that replace it.
        notice:
          oneOf:
          - $ref: '#/components/schemas/Notice'
          - type: 'null'
          readOnly: true
          description: As it stands under `variant`, or else its own.
        printed:
          oneOf:
          - $ref: '#/components/schemas/Printed'
          - type: 'null'
          readOnly: true
          description: Its wording before it was edited.
        page_image:
          type:
          - string
          - 'null'
          readOnly: true
          description: For an entry from a PDF, the path of a picture of its page.
        ocr:
          type: boolean
        clarifications:
          type: array
          items:
            $ref: '#/components/schemas/Ruling'
          readOnly: true
          description: The rulings on it.
      required:
      - amends
      - asked
      - authority
      - checklists
      - clarifications
      - date
      - examples
      - game
      - given_by
      - id
      - kind
      - notice
      - number
      - outdated
      - page
      - page_image
      - parent
      - printed
      - proposed
      - replaced_by
      - replaces
      - rules
      - source
      - text
      - title
      - url
      - variant
    Column:
      type: object
      properties:
        key:
          type: string
        label:
          type: string
        type:
          enum:
          - text
          - integer
          - number
          - boolean
          type: string
          description: |-
            * `text` - text
            * `integer` - integer
            * `number` - number
            * `boolean` - boolean
          x-spec-enum-id: caf8edf9f52e0211
        blank:
          type: string
          description: What an empty cell means.
      required:
      - blank
      - key
      - label
      - type
    ColumnEditRequest:
      type: object
      description: Refuses unknown fields, which are most often misspelt ones.
      properties:
        key:
          type: string
          minLength: 1
          maxLength: 100
        label:
          type: string
        type:
          enum:
          - text
          - integer
          - number
          - boolean
          type: string
          description: |-
            * `text` - text
            * `integer` - integer
            * `number` - number
            * `boolean` - boolean
          x-spec-enum-id: caf8edf9f52e0211
        blank:
          type: string
          description: What an empty cell means.
      required:
      - key
      - label
    Credit:
      type: object
      properties:
        title:
          type: string
        url:
          type: string
        note:
          type: string
      required:
      - note
      - title
      - url
    CreditEditRequest:
      type: object
      description: Refuses unknown fields, which are most often misspelt ones.
      properties:
        title:
          type: string
        url:
          type: string
        note:
          type: string
      required:
      - title
    Dependency:
      description: Another reading of a disputed rule, under which the verdict would
        differ.
      properties:
        option:
          type: string
        value:
          type: string
        verdict:
          enum:
          - legal
          - illegal
          - undetermined
          type: string
        rule:
          $ref: '#/components/schemas/QuotedRule'
      required:
      - option
      - value
      - verdict
      - rule
      type: object
    Document:
      type: object
      description: A rulebook, expansion, FAQ or sheet. Its entries have its name
        as their `source`.
      properties:
        slug:
          type: string
          description: Permanent, even if the name changes.
        name:
          type: string
        language:
          type: string
          description: A code such as `de`.
        date:
          type:
          - string
          - 'null'
          readOnly: true
          description: As 2024-03-05, 2024-03 or 2024. Null if it is not known.
        entry_count:
          type: integer
        variant:
          type:
          - string
          - 'null'
          description: The variant that holds all its entries, if any.
        editions:
          type: array
          items:
            type: integer
          description: The numbers of the game's editions that changed it.
      required:
      - date
      - editions
      - entry_count
      - language
      - name
      - slug
      - variant
    DocumentEditRequest:
      type: object
      description: Refuses unknown fields, which are most often misspelt ones.
      properties:
        slug:
          type: string
          maxLength: 100
        name:
          type: string
          description: A new name becomes the `source` of all its entries.
        language:
          type: string
          description: A code such as `de`. If empty, it is detected.
        date:
          type:
          - string
          - 'null'
          description: As 2024-03-05, 2024-03 or 2024.
    DschungelrennenBoard:
      additionalProperties: false
      description: 'The track, as read off the table: the printed board is not known.'
      properties:
        length:
          anyOf:
          - maximum: 500
            minimum: 1
            type: integer
          - type: 'null'
          description: The number of the last space. Spaces run from 1.
        jokers:
          anyOf:
          - maxProperties: 12
            patternProperties:
              ^[1-9][0-9]{0,2}$:
                maximum: 20
                minimum: 1
                type: integer
            type: object
          - type: 'null'
          description: The bonus steps of each joker space, by the space's number.
            `{}` says that there are none.
      type: object
    DschungelrennenDiagramRequest:
      additionalProperties: false
      properties:
        variant:
          anyOf:
          - type: string
          - type: 'null'
          description: A variant's slug, house rules included. Leave it out for the
            base game.
        options:
          anyOf:
          - $ref: '#/components/schemas/DschungelrennenOptions'
          - type: 'null'
          description: The table's choice for each disputed reading.
        names:
          anyOf:
          - items:
              anyOf:
              - maxLength: 40
                type: string
              - type: 'null'
            maxItems: 20
            type: array
          - type: 'null'
          description: The players' names in seat order, for the reply's sentences.
            A blank one reads as "Player 2".
        position:
          $ref: '#/components/schemas/DschungelrennenPosition'
        move:
          anyOf:
          - $ref: '#/components/schemas/DschungelrennenMove'
          - type: 'null'
      required:
      - position
      type: object
    DschungelrennenGiven:
      additionalProperties: false
      description: What the die shows, and how far the turn has come.
      properties:
        roll:
          anyOf:
          - enum:
            - bear-monkey-1
            - bear-monkey-2
            - elephant-crocodile-1
            - elephant-crocodile-2
            - tiger-2
            - joker-3
            type: string
          - type: 'null'
          description: The face that was rolled.
        steps:
          anyOf:
          - items:
              enum:
              - tiger
              - elephant
              - crocodile
              - bear
              - monkey
              type: string
            maxItems: 250
            type: array
          - type: 'null'
          description: The steps taken so far. Only moves that begin with them are
            listed.
      type: object
    DschungelrennenLanding:
      additionalProperties: false
      description: 'Where animals stand after the turn: a space, or "podium". Any
        that are left out may end anywhere.'
      properties:
        tiger:
          anyOf:
          - maximum: 500
            minimum: 0
            type: integer
          - const: podium
            type: string
          - type: 'null'
          description: The tiger's.
        elephant:
          anyOf:
          - maximum: 500
            minimum: 0
            type: integer
          - const: podium
            type: string
          - type: 'null'
          description: The elephant's.
        crocodile:
          anyOf:
          - maximum: 500
            minimum: 0
            type: integer
          - const: podium
            type: string
          - type: 'null'
          description: The crocodile's.
        bear:
          anyOf:
          - maximum: 500
            minimum: 0
            type: integer
          - const: podium
            type: string
          - type: 'null'
          description: The bear's.
        monkey:
          anyOf:
          - maximum: 500
            minimum: 0
            type: integer
          - const: podium
            type: string
          - type: 'null'
          description: The monkey's.
      type: object
    DschungelrennenLegalMoves:
      description: The moves open to the player.
      properties:
        moves:
          items:
            $ref: '#/components/schemas/DschungelrennenMove'
          type: array
        missing:
          description: Facts without which the list may be incomplete.
          items:
            $ref: '#/components/schemas/Missing'
          type: array
        assumed:
          items:
            $ref: '#/components/schemas/Assumption'
          type: array
      required:
      - moves
      - missing
      - assumed
      type: object
    DschungelrennenLegalMovesRequest:
      additionalProperties: false
      properties:
        variant:
          anyOf:
          - type: string
          - type: 'null'
          description: A variant's slug, house rules included. Leave it out for the
            base game.
        options:
          anyOf:
          - $ref: '#/components/schemas/DschungelrennenOptions'
          - type: 'null'
          description: The table's choice for each disputed reading.
        names:
          anyOf:
          - items:
              anyOf:
              - maxLength: 40
                type: string
              - type: 'null'
            maxItems: 20
            type: array
          - type: 'null'
          description: The players' names in seat order, for the reply's sentences.
            A blank one reads as "Player 2".
        position:
          $ref: '#/components/schemas/DschungelrennenPosition'
        given:
          anyOf:
          - $ref: '#/components/schemas/DschungelrennenGiven'
          - type: 'null'
      required:
      - position
      type: object
    DschungelrennenMove:
      additionalProperties: false
      description: 'A whole turn: the roll, and either `steps` or `landed`.'
      properties:
        roll:
          description: The face that the die shows.
          enum:
          - bear-monkey-1
          - bear-monkey-2
          - elephant-crocodile-1
          - elephant-crocodile-2
          - tiger-2
          - joker-3
          type: string
        steps:
          anyOf:
          - items:
              enum:
              - tiger
              - elephant
              - crocodile
              - bear
              - monkey
              type: string
            maxItems: 250
            type: array
          - type: 'null'
          description: The animal that takes each step, in order, bonus steps included.
        landed:
          anyOf:
          - $ref: '#/components/schemas/DschungelrennenLanding'
          - type: 'null'
          description: Asks whether some order of steps ends with the animals here.
      required:
      - roll
      type: object
    DschungelrennenOptions:
      type: object
      properties:
        entry-limit-scope:
          type: string
          enum:
          - whole-turn
          - roll-only
          description: Does the limit of one new animal cover bonus steps? The default
            is `whole-turn`.
        combo-one-finished:
          type: string
          enum:
          - partner
          - partner-or-rearmost
          description: Who moves when one animal of the rolled pair has finished?
            The default is `partner`.
        leftover-steps:
          type: string
          enum:
          - lost
          - rearmost
          description: What becomes of a step when the animal that had to take it
            has just finished? The default is `lost`.
        substitute-fixed:
          type: string
          enum:
          - fixed
          - recheck
          description: Is the rearmost animal worked out again after each step? The
            default is `fixed`.
        bonus-mandatory:
          type: string
          enum:
          - mandatory
          - optional
          description: May a bonus be declined? The default is `mandatory`.
        resting-on-joker:
          type: string
          enum:
          - no-bonus
          - bonus
          description: Does an animal that was already sitting on a joker space earn
            its bonus? The default is `no-bonus`.
        game-end-timing:
          type: string
          enum:
          - immediate
          - end-of-turn
          description: When the last 1st place is taken in the middle of a turn, when
            does play stop? The default is `immediate`.
        entrant-keeps-moving:
          type: string
          enum:
          - allowed
          - forbidden
          description: May the animal that has just left the start take further joker
            or bonus steps? The default is `allowed`.
        must-use-all-steps:
          type: string
          enum:
          - all
          - up-to-three
          description: Must all three steps of a joker roll be taken? The default
            is `all`.
        bonus-chain:
          type: string
          enum:
          - chains
          - roll-only
          description: Can bonus steps earn a further bonus? The default is `chains`.
      additionalProperties: false
    DschungelrennenPodiums:
      additionalProperties: false
      description: For each species, the owners of its finished animals in order of
        arrival.
      properties:
        tiger:
          anyOf:
          - items:
              exclusiveMaximum: 5
              minimum: 0
              type: integer
            maxItems: 5
            type: array
          - type: 'null'
          description: The tiger's.
        elephant:
          anyOf:
          - items:
              exclusiveMaximum: 5
              minimum: 0
              type: integer
            maxItems: 5
            type: array
          - type: 'null'
          description: The elephant's.
        crocodile:
          anyOf:
          - items:
              exclusiveMaximum: 5
              minimum: 0
              type: integer
            maxItems: 5
            type: array
          - type: 'null'
          description: The crocodile's.
        bear:
          anyOf:
          - items:
              exclusiveMaximum: 5
              minimum: 0
              type: integer
            maxItems: 5
            type: array
          - type: 'null'
          description: The bear's.
        monkey:
          anyOf:
          - items:
              exclusiveMaximum: 5
              minimum: 0
              type: integer
            maxItems: 5
            type: array
          - type: 'null'
          description: The monkey's.
      type: object
    DschungelrennenPoints:
      additionalProperties: false
      description: For each species, the points for 1st, 2nd and 3rd place. A null,
        or a short list, leaves some out.
      properties:
        tiger:
          anyOf:
          - items:
              anyOf:
              - maximum: 1000
                minimum: 0
                type: integer
              - type: 'null'
            maxItems: 3
            type: array
          - type: 'null'
          description: The tiger's.
        elephant:
          anyOf:
          - items:
              anyOf:
              - maximum: 1000
                minimum: 0
                type: integer
              - type: 'null'
            maxItems: 3
            type: array
          - type: 'null'
          description: The elephant's.
        crocodile:
          anyOf:
          - items:
              anyOf:
              - maximum: 1000
                minimum: 0
                type: integer
              - type: 'null'
            maxItems: 3
            type: array
          - type: 'null'
          description: The crocodile's.
        bear:
          anyOf:
          - items:
              anyOf:
              - maximum: 1000
                minimum: 0
                type: integer
              - type: 'null'
            maxItems: 3
            type: array
          - type: 'null'
          description: The bear's.
        monkey:
          anyOf:
          - items:
              anyOf:
              - maximum: 1000
                minimum: 0
                type: integer
              - type: 'null'
            maxItems: 3
            type: array
          - type: 'null'
          description: The monkey's.
      type: object
    DschungelrennenPosition:
      additionalProperties: false
      description: A race between two turns.
      properties:
        board:
          anyOf:
          - $ref: '#/components/schemas/DschungelrennenBoard'
          - type: 'null'
          description: Without it, only what holds on every board is decided.
        to_move:
          anyOf:
          - exclusiveMaximum: 5
            minimum: 0
            type: integer
          - type: 'null'
          description: Whose turn it is, counted from 0. Player 0 is assumed.
        players:
          anyOf:
          - items:
              $ref: '#/components/schemas/DschungelrennenTeam'
            maxItems: 5
            minItems: 1
            type: array
          - type: 'null'
          description: The teams, in turn order.
        podiums:
          anyOf:
          - $ref: '#/components/schemas/DschungelrennenPodiums'
          - type: 'null'
          description: The animals that have finished.
        points:
          anyOf:
          - $ref: '#/components/schemas/DschungelrennenPoints'
          - type: 'null'
          description: Needed only to score 2nd and 3rd places.
      type: object
    DschungelrennenReplay:
      description: The ruling on the first move that is not legal, or else on the
        last.
      properties:
        verdict:
          enum:
          - legal
          - illegal
          - undetermined
          type: string
        summary:
          type: string
        violations:
          description: Every rule that the move breaks.
          items:
            $ref: '#/components/schemas/Finding'
          type: array
        depends_on:
          items:
            $ref: '#/components/schemas/Dependency'
          type: array
        missing:
          items:
            $ref: '#/components/schemas/Missing'
          type: array
        assumed:
          items:
            $ref: '#/components/schemas/Assumption'
          type: array
        effects:
          description: What a legal move brings about.
          items:
            $ref: '#/components/schemas/Finding'
          type: array
        suggestions:
          description: Up to three legal moves near an illegal one.
          items:
            $ref: '#/components/schemas/DschungelrennenMove'
          type: array
        move:
          anyOf:
          - $ref: '#/components/schemas/DschungelrennenMove'
          - type: 'null'
          description: The move in full, when the referee had to work out part of
            it.
        position:
          anyOf:
          - $ref: '#/components/schemas/DschungelrennenPosition'
          - type: 'null'
          description: The position after a legal move; it can be sent back as it
            is.
        outcome:
          anyOf:
          - $ref: '#/components/schemas/Outcome'
          - type: 'null'
          description: Null until the game ends.
        played:
          description: How many moves were accepted.
          type: integer
      required:
      - verdict
      - summary
      - violations
      - depends_on
      - missing
      - assumed
      - effects
      - suggestions
      - move
      - position
      - outcome
      - played
      type: object
    DschungelrennenReplayRequest:
      additionalProperties: false
      properties:
        variant:
          anyOf:
          - type: string
          - type: 'null'
          description: A variant's slug, house rules included. Leave it out for the
            base game.
        options:
          anyOf:
          - $ref: '#/components/schemas/DschungelrennenOptions'
          - type: 'null'
          description: The table's choice for each disputed reading.
        names:
          anyOf:
          - items:
              anyOf:
              - maxLength: 40
                type: string
              - type: 'null'
            maxItems: 20
            type: array
          - type: 'null'
          description: The players' names in seat order, for the reply's sentences.
            A blank one reads as "Player 2".
        position:
          $ref: '#/components/schemas/DschungelrennenPosition'
        moves:
          items:
            $ref: '#/components/schemas/DschungelrennenMove'
          maxItems: 2000
          type: array
      required:
      - position
      - moves
      type: object
    DschungelrennenScoreRequest:
      additionalProperties: false
      properties:
        position:
          anyOf:
          - $ref: '#/components/schemas/DschungelrennenPosition'
          - type: 'null'
          description: One race to score.
        rounds:
          anyOf:
          - items:
              $ref: '#/components/schemas/DschungelrennenPosition'
            maxItems: 50
            minItems: 1
            type: array
          - type: 'null'
          description: Several races to add up, in place of `position`. Points given
            in one round serve for all.
        variant:
          anyOf:
          - type: string
          - type: 'null'
          description: A variant's slug, house rules included. Leave it out for the
            base game.
        options:
          anyOf:
          - $ref: '#/components/schemas/DschungelrennenOptions'
          - type: 'null'
          description: The table's choice for each disputed reading.
        names:
          anyOf:
          - items:
              anyOf:
              - maxLength: 40
                type: string
              - type: 'null'
            maxItems: 20
            type: array
          - type: 'null'
          description: The players' names in seat order, for the reply's sentences.
            A blank one reads as "Player 2".
      type: object
    DschungelrennenTeam:
      additionalProperties: false
      description: The space of each unfinished animal of a player. 0 is the start,
        which is assumed for any left out.
      properties:
        tiger:
          anyOf:
          - maximum: 500
            minimum: 0
            type: integer
          - type: 'null'
          description: The tiger's.
        elephant:
          anyOf:
          - maximum: 500
            minimum: 0
            type: integer
          - type: 'null'
          description: The elephant's.
        crocodile:
          anyOf:
          - maximum: 500
            minimum: 0
            type: integer
          - type: 'null'
          description: The crocodile's.
        bear:
          anyOf:
          - maximum: 500
            minimum: 0
            type: integer
          - type: 'null'
          description: The bear's.
        monkey:
          anyOf:
          - maximum: 500
            minimum: 0
            type: integer
          - type: 'null'
          description: The monkey's.
      type: object
    DschungelrennenValidateRequest:
      additionalProperties: false
      properties:
        variant:
          anyOf:
          - type: string
          - type: 'null'
          description: A variant's slug, house rules included. Leave it out for the
            base game.
        options:
          anyOf:
          - $ref: '#/components/schemas/DschungelrennenOptions'
          - type: 'null'
          description: The table's choice for each disputed reading.
        names:
          anyOf:
          - items:
              anyOf:
              - maxLength: 40
                type: string
              - type: 'null'
            maxItems: 20
            type: array
          - type: 'null'
          description: The players' names in seat order, for the reply's sentences.
            A blank one reads as "Player 2".
        position:
          $ref: '#/components/schemas/DschungelrennenPosition'
        move:
          $ref: '#/components/schemas/DschungelrennenMove'
      required:
      - position
      - move
      type: object
    DschungelrennenVerdict:
      description: The ruling on one move.
      properties:
        verdict:
          enum:
          - legal
          - illegal
          - undetermined
          type: string
        summary:
          type: string
        violations:
          description: Every rule that the move breaks.
          items:
            $ref: '#/components/schemas/Finding'
          type: array
        depends_on:
          items:
            $ref: '#/components/schemas/Dependency'
          type: array
        missing:
          items:
            $ref: '#/components/schemas/Missing'
          type: array
        assumed:
          items:
            $ref: '#/components/schemas/Assumption'
          type: array
        effects:
          description: What a legal move brings about.
          items:
            $ref: '#/components/schemas/Finding'
          type: array
        suggestions:
          description: Up to three legal moves near an illegal one.
          items:
            $ref: '#/components/schemas/DschungelrennenMove'
          type: array
        move:
          anyOf:
          - $ref: '#/components/schemas/DschungelrennenMove'
          - type: 'null'
          description: The move in full, when the referee had to work out part of
            it.
        position:
          anyOf:
          - $ref: '#/components/schemas/DschungelrennenPosition'
          - type: 'null'
          description: The position after a legal move; it can be sent back as it
            is.
        outcome:
          anyOf:
          - $ref: '#/components/schemas/Outcome'
          - type: 'null'
          description: Null until the game ends.
      required:
      - verdict
      - summary
      - violations
      - depends_on
      - missing
      - assumed
      - effects
      - suggestions
      - move
      - position
      - outcome
      type: object
    Edition:
      type: object
      properties:
        number:
          type: integer
        label:
          type: string
          description: The file that it came from.
        origin:
          enum:
          - shipped
          - import
          - pack
          - edit
          type: string
          description: |-
            * `shipped` - shipped
            * `import` - import
            * `pack` - pack
            * `edit` - edit
          x-spec-enum-id: 45974cdd6d6554c5
        created:
          type: string
          format: date-time
        entry_count:
          type: integer
        notes:
          type: array
          items:
            type: string
          description: What was done about edits when it arrived.
        documents:
          type: array
          items:
            type: string
          description: The slugs of the documents that it changed.
        restores:
          type:
          - integer
          - 'null'
          description: 'For a rollback: the edition that it returns to, or 0 for none.'
      required:
      - created
      - documents
      - entry_count
      - label
      - notes
      - number
      - origin
      - restores
    Example:
      type: object
      description: A ready-made request for the game's `validate` route, which describes
        its position and move.
      properties:
        id:
          type: string
        title:
          type: string
        dispute:
          type: boolean
          description: Whether it is a classic dispute.
        illustrates:
          type: array
          items:
            type: string
          description: The slugs of those rules.
        variant:
          type:
          - string
          - 'null'
        options:
          type: object
          additionalProperties:
            type: string
        position:
          type: object
          additionalProperties: {}
        move:
          type: object
          additionalProperties: {}
        verdict:
          enum:
          - legal
          - illegal
          - undetermined
          type: string
          description: |-
            * `legal` - legal
            * `illegal` - illegal
            * `undetermined` - undetermined
          x-spec-enum-id: 44dd5ac9183000c3
      required:
      - dispute
      - id
      - illustrates
      - move
      - options
      - position
      - title
      - variant
      - verdict
    FieldProblem:
      type: object
      required:
      - pointer
      - detail
      properties:
        pointer:
          type: string
          description: A JSON pointer into the body, or `/name` for a parameter.
        detail:
          type: string
    Finding:
      description: A rule that the move breaks, or something that it brings about.
      properties:
        code:
          description: A stable name for this kind of finding.
          type: string
        message:
          description: What happens and where, in a player's words.
          type: string
        where:
          description: The hexes or track spaces concerned.
          items:
            anyOf:
            - maxItems: 2
              minItems: 2
              type: array
              items:
                type: integer
            - type: integer
          type: array
        rule:
          $ref: '#/components/schemas/QuotedRule'
      required:
      - code
      - message
      - where
      - rule
      type: object
    Game:
      type: object
      properties:
        id:
          type: string
          readOnly: true
          description: The same as `slug`.
        slug:
          type: string
          readOnly: true
        name:
          type: string
          readOnly: true
        summary:
          type: string
          readOnly: true
        aliases:
          type: array
          items:
            type: string
          readOnly: true
        designer:
          type: string
          readOnly: true
        publisher:
          type: string
          readOnly: true
        year:
          type:
          - integer
          - 'null'
          readOnly: true
        min_players:
          type:
          - integer
          - 'null'
          readOnly: true
        max_players:
          type:
          - integer
          - 'null'
          readOnly: true
        sources:
          type: array
          items:
            $ref: '#/components/schemas/Credit'
          readOnly: true
        variants:
          type: array
          items:
            $ref: '#/components/schemas/Variant'
          readOnly: true
        referee:
          type: boolean
          readOnly: true
          description: Whether an engine judges its moves.
        revision:
          type: string
          readOnly: true
          description: Changes with every edit of the game.
        has_checklists:
          type: boolean
          readOnly: true
        has_scorepad:
          type: boolean
          readOnly: true
          description: Whether `score` uses a scorepad.
        private:
          type: boolean
          readOnly: true
          description: Only a login, a token or a guest link shows it.
        takes_questions:
          type: boolean
          readOnly: true
          description: Players can send its judge a question.
      required:
      - aliases
      - designer
      - has_checklists
      - has_scorepad
      - id
      - max_players
      - min_players
      - name
      - private
      - publisher
      - referee
      - revision
      - slug
      - sources
      - summary
      - takes_questions
      - variants
      - year
    GameDetail:
      type: object
      properties:
        id:
          type: string
          readOnly: true
          description: The same as `slug`.
        slug:
          type: string
          readOnly: true
        name:
          type: string
          readOnly: true
        summary:
          type: string
          readOnly: true
        aliases:
          type: array
          items:
            type: string
          readOnly: true
        designer:
          type: string
          readOnly: true
        publisher:
          type: string
          readOnly: true
        year:
          type:
          - integer
          - 'null'
          readOnly: true
        min_players:
          type:
          - integer
          - 'null'
          readOnly: true
        max_players:
          type:
          - integer
          - 'null'
          readOnly: true
        sources:
          type: array
          items:
            $ref: '#/components/schemas/Credit'
          readOnly: true
        variants:
          type: array
          items:
            $ref: '#/components/schemas/Variant'
          readOnly: true
        referee:
          type: boolean
          readOnly: true
          description: Whether an engine judges its moves.
        revision:
          type: string
          readOnly: true
          description: Changes with every edit of the game.
        has_checklists:
          type: boolean
          readOnly: true
        has_scorepad:
          type: boolean
          readOnly: true
          description: Whether `score` uses a scorepad.
        private:
          type: boolean
          readOnly: true
          description: Only a login, a token or a guest link shows it.
        takes_questions:
          type: boolean
          readOnly: true
          description: Players can send its judge a question.
        options:
          type: array
          items:
            $ref: '#/components/schemas/Option'
          readOnly: true
        examples:
          type: array
          items:
            $ref: '#/components/schemas/Example'
          readOnly: true
      required:
      - aliases
      - designer
      - examples
      - has_checklists
      - has_scorepad
      - id
      - max_players
      - min_players
      - name
      - options
      - private
      - publisher
      - referee
      - revision
      - slug
      - sources
      - summary
      - takes_questions
      - variants
      - year
    GameEditRequest:
      type: object
      description: A game's details. Fields that are left out keep their values.
      properties:
        slug:
          type: string
          minLength: 1
          description: Permanent. Left out, it is made of the name.
          maxLength: 100
          pattern: ^[a-z0-9]+([._-][a-z0-9]+)*$
        name:
          type: string
          minLength: 1
          description: A new one needs it.
          maxLength: 200
        summary:
          type: string
        aliases:
          type: array
          items:
            type: string
          description: Other names for it.
        id:
          type: string
          description: The same as `slug`.
          maxLength: 100
        designer:
          type: string
        publisher:
          type: string
        year:
          type:
          - integer
          - 'null'
          maximum: 9999
          minimum: -9999
        min_players:
          type:
          - integer
          - 'null'
          maximum: 100000
          minimum: 0
        max_players:
          type:
          - integer
          - 'null'
          maximum: 100000
          minimum: 0
        sources:
          type: array
          items:
            $ref: '#/components/schemas/CreditEditRequest'
        takes_questions:
          type: boolean
          description: Players can ask its judge.
        private:
          type: boolean
          description: Only a login, a token or a guest link shows it.
    Gone:
      description: The error for a removed entry.
      allOf:
      - $ref: '#/components/schemas/Problem'
      - type: object
        required:
        - history
        - last_title
        - last_text
        properties:
          history:
            type: string
            description: The path of its versions.
          last_title:
            type: string
          last_text:
            type: string
    Hit:
      properties:
        id:
          type: string
        game:
          type: string
        variant:
          anyOf:
          - type: string
          - type: 'null'
          description: Null for an entry of the base game.
        kind:
          enum:
          - rule
          - clarification
          - scoring-table
          - term
          - tip
          type: string
        number:
          description: Empty when the entry has none.
          type: string
        title:
          description: For a clarification, its question.
          type: string
        section:
          description: The nearest heading above it; empty when there is none.
          type: string
        text:
          description: A clarification's answer; a table's rows, spelled out.
          type: string
        authority:
          enum:
          - rulebook
          - community
          - editorial
          - unknown
          type: string
        url:
          type: string
        source:
          description: The document that it comes from.
          type: string
        page:
          anyOf:
          - type: integer
          - type: 'null'
          description: Its printed page in that document, if known.
        link:
          description: The path of its web page.
          type: string
        page_image:
          anyOf:
          - type: string
          - type: 'null'
          description: For an entry from a PDF, the path of a picture of its page.
        ocr:
          description: Its text was read from a scan, so it may have been misread.
          type: boolean
        attributes:
          anyOf:
          - additionalProperties:
              type: string
            type: object
          - type: 'null'
          description: A card's other facts, such as its cost.
        excerpt:
          description: '`[start, end)` in `text`: the passage that answers, at most
            400 code points long.'
          items:
            type: integer
          maxItems: 2
          minItems: 2
          type: array
        label:
          description: Whose word it is, as a player should be told.
          type: string
        notice:
          anyOf:
          - $ref: '#/components/schemas/HitNotice'
          - type: 'null'
        checklists:
          description: Those that judge moves by this entry.
          items:
            $ref: '#/components/schemas/ChecklistOffer'
          type: array
        highlights:
          description: '`[start, end)` ranges of `text` that match, counted in Unicode
            code points.'
          items:
            items:
              type: integer
            maxItems: 2
            minItems: 2
            type: array
          type: array
        score:
          description: From 0 to 1; comparable within one reply only.
          type: number
      required:
      - id
      - game
      - variant
      - kind
      - number
      - title
      - section
      - text
      - authority
      - url
      - source
      - page
      - link
      - page_image
      - ocr
      - attributes
      - excerpt
      - label
      - notice
      - checklists
      - highlights
      - score
      type: object
    HitNotice:
      description: Why an entry may not be true at this table.
      properties:
        code:
          enum:
          - overridden
          - outdated
          - other-variant
          type: string
        message:
          type: string
        see:
          anyOf:
          - type: string
          - type: 'null'
          description: The id of the entry to read instead.
      required:
      - code
      - message
      - see
      type: object
    ImportReport:
      type: object
      properties:
        game:
          type: string
        dry_run:
          type: boolean
        edition:
          type:
          - integer
          - 'null'
          description: Null if the file brought nothing new.
        summary:
          type: string
        entries:
          type: object
          additionalProperties:
            type: integer
          description: The game's count of each kind.
        skipped:
          type: array
          items:
            type: string
          description: What was left out of the file, or needs a look.
        notes:
          type: array
          items:
            type: string
          description: What was done about edits made here.
        document:
          type:
          - string
          - 'null'
          description: Its name; null if the file holds several.
        warning:
          type:
          - string
          - 'null'
          description: Set if over half of a document goes.
        outdated:
          type: array
          items:
            $ref: '#/components/schemas/ReportedLink'
          description: The rulings whose rule it changes or removes.
        proposed:
          type: array
          items:
            $ref: '#/components/schemas/ReportedLink'
          description: An expansion's rules and the base rules like them.
        changes:
          $ref: '#/components/schemas/ChangeLists'
      required:
      - changes
      - document
      - dry_run
      - edition
      - entries
      - game
      - notes
      - outdated
      - proposed
      - skipped
      - summary
      - warning
    LifeOfTheAmazoniaBonusUse:
      additionalProperties: false
      description: A bonus, and what is done with it.
      properties:
        at:
          anyOf:
          - maxItems: 2
            minItems: 2
            type: array
            items:
              maximum: 1000
              minimum: -1000
              type: integer
          - type: 'null'
          description: The hex for a piece of one hex. With no hex named, the referee
            looks for room.
        hexes:
          anyOf:
          - items:
              maxItems: 2
              minItems: 2
              type: array
              items:
                maximum: 1000
                minimum: -1000
                type: integer
            maxItems: 4
            minItems: 1
            type: array
          - type: 'null'
          description: The hexes for a larger animal, in place of `at`.
        footprint:
          anyOf:
          - items:
              enum:
              - any
              - forest
              - river
              - marsh
              - forest-or-river
              - forest-or-marsh
              - river-or-marsh
              - same-terrain
              type: string
            maxItems: 4
            minItems: 1
            type: array
          - type: 'null'
          description: The terrain that an animal's card asks of each of its hexes.
            It overrides the pack's.
        terrain:
          anyOf:
          - enum:
            - forest
            - river
            - marsh
            - wetland
            type: string
          - type: 'null'
          description: 'Special tile: its terrain.'
        origin:
          anyOf:
          - maxItems: 2
            minItems: 2
            type: array
            items:
              maximum: 1000
              minimum: -1000
              type: integer
          - type: 'null'
          description: 'Relocate: a hex of the living thing that moves.'
        life:
          anyOf:
          - enum:
            - woodpecker
            - leaf-frog
            - tamarin
            - toucan
            - macaw
            - caiman
            - giant-otter
            - jaguar
            - unique
            - tree
            - flower
            type: string
          - type: 'null'
          description: 'Relocate: what moves, if `origin` is not given.'
        token:
          anyOf:
          - enum:
            - currency-1
            - currency-2
            - currency-3
            - currency-4
            - leaf-1
            - leaf-2
            - leaf-3
            - leaf-4
            - water-1
            - water-2
            - water-3
            - water-4
            - fruit-1
            - fruit-2
            - fruit-3
            - fruit-4
            type: string
          - type: 'null'
          description: 'Draw: the token that came out of the bag. Compost: the token
            to remove.'
        source:
          anyOf:
          - enum:
            - boat
            - play-area
            - bag
            type: string
          - type: 'null'
          description: 'Compost: where the token lies. Left out, the boat is tried
            first.'
        replace:
          anyOf:
          - maximum: 200
            minimum: 0
            type: integer
          - type: 'null'
          description: 'Renew: how many tiles and cards are replaced.'
        kind:
          description: Which bonus.
          enum:
          - relocate
          - compost
          - special-tile
          - seed
          - draw
          - renew
          type: string
        granted:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether a card, a hex or a space that was not described gave
            this bonus. The referee asks for it.
      required:
      - kind
      type: object
    LifeOfTheAmazoniaCardEffect:
      additionalProperties: false
      description: What a card gives, read off the table. For any other effect, edit
        the position.
      properties:
        bonuses:
          anyOf:
          - items:
              enum:
              - relocate
              - compost
              - special-tile
              - seed
              - draw
              - renew
              type: string
            maxItems: 10
            type: array
          - type: 'null'
          description: Bonuses gained, seeds included.
        tokens:
          anyOf:
          - items:
              enum:
              - currency-1
              - currency-2
              - currency-3
              - currency-4
              - leaf-1
              - leaf-2
              - leaf-3
              - leaf-4
              - water-1
              - water-2
              - water-3
              - water-4
              - fruit-1
              - fruit-2
              - fruit-3
              - fruit-4
              type: string
            maxItems: 10
            type: array
          - type: 'null'
          description: Tokens gained, which go into the boat.
      type: object
    LifeOfTheAmazoniaCardOffer:
      additionalProperties: false
      description: A face-up Nature card.
      properties:
        kind:
          description: Which deck it is from.
          enum:
          - scenery
          - insect
          type: string
        price:
          additionalProperties:
            maximum: 100
            minimum: 0
            type: integer
          description: Its printed price.
          propertyNames:
            enum:
            - currency
            - leaf
            - water
            - fruit
          type: object
        effect:
          anyOf:
          - $ref: '#/components/schemas/LifeOfTheAmazoniaCardEffect'
          - type: 'null'
          description: What an Insect card gives.
      required:
      - kind
      - price
      type: object
    LifeOfTheAmazoniaCometMove:
      additionalProperties: false
      description: 'Solo: record what Black Comet does.'
      properties:
        removes:
          anyOf:
          - items:
              enum:
              - woodpecker
              - leaf-frog
              - tamarin
              - toucan
              - macaw
              - caiman
              - giant-otter
              - jaguar
              type: string
            maxItems: 20
            type: array
          - type: 'null'
          description: Animals taken out of the Animal Refuge.
        tree:
          anyOf:
          - maximum: 200
            minimum: 0
            type: integer
          - type: 'null'
          description: Spaces gained on the Tree track.
        flower:
          anyOf:
          - maximum: 200
            minimum: 0
            type: integer
          - type: 'null'
          description: Spaces gained on the Flower track.
        effect:
          anyOf:
          - $ref: '#/components/schemas/LifeOfTheAmazoniaCardEffect'
          - type: 'null'
          description: What the Automa card gives the player.
        type:
          const: black-comet
          type: string
      required:
      - type
      type: object
    LifeOfTheAmazoniaCometPoints:
      additionalProperties: false
      description: The points printed under Black Comet's two markers.
      properties:
        tree:
          anyOf:
          - maximum: 9999
            minimum: 0
            type: integer
          - type: 'null'
          description: Points on the Tree track.
        flower:
          anyOf:
          - maximum: 9999
            minimum: 0
            type: integer
          - type: 'null'
          description: Points on the Flower track.
      type: object
    LifeOfTheAmazoniaCometTracks:
      additionalProperties: false
      description: The spaces that Black Comet's markers have reached.
      properties:
        tree:
          anyOf:
          - maximum: 200
            minimum: 0
            type: integer
          - type: 'null'
          description: The space on the Tree track; markers start on 0.
        flower:
          anyOf:
          - maximum: 200
            minimum: 0
            type: integer
          - type: 'null'
          description: The space on the Flower track; markers start on 0.
      type: object
    LifeOfTheAmazoniaCometTurn:
      additionalProperties: false
      description: What the Automa card and tokens dictate.
      properties:
        removes:
          anyOf:
          - items:
              enum:
              - woodpecker
              - leaf-frog
              - tamarin
              - toucan
              - macaw
              - caiman
              - giant-otter
              - jaguar
              type: string
            maxItems: 20
            type: array
          - type: 'null'
          description: Animals taken out of the Animal Refuge.
        tree:
          anyOf:
          - maximum: 200
            minimum: 0
            type: integer
          - type: 'null'
          description: Spaces gained on the Tree track.
        flower:
          anyOf:
          - maximum: 200
            minimum: 0
            type: integer
          - type: 'null'
          description: Spaces gained on the Flower track.
        effect:
          anyOf:
          - $ref: '#/components/schemas/LifeOfTheAmazoniaCardEffect'
          - type: 'null'
          description: What the Automa card gives the player.
      type: object
    LifeOfTheAmazoniaDiagramRequest:
      additionalProperties: false
      properties:
        variant:
          anyOf:
          - type: string
          - type: 'null'
          description: A variant's slug, house rules included. Leave it out for the
            base game.
        options:
          anyOf:
          - $ref: '#/components/schemas/LifeOfTheAmazoniaOptions'
          - type: 'null'
          description: The table's choice for each disputed reading.
        names:
          anyOf:
          - items:
              anyOf:
              - maxLength: 40
                type: string
              - type: 'null'
            maxItems: 20
            type: array
          - type: 'null'
          description: The players' names in seat order, for the reply's sentences.
            A blank one reads as "Player 2".
        position:
          $ref: '#/components/schemas/LifeOfTheAmazoniaPosition'
        move:
          anyOf:
          - discriminator:
              mapping:
                black-comet: '#/components/schemas/LifeOfTheAmazoniaCometMove'
                buy-bonus: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                buy-nature-card: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                buy-token: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                end-turn: '#/components/schemas/LifeOfTheAmazoniaEndTurn'
                increase-storage: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                place-animal: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                place-flower: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                place-free: '#/components/schemas/LifeOfTheAmazoniaPlaceFree'
                place-terrain: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                place-tree: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                score: '#/components/schemas/LifeOfTheAmazoniaScoreGame'
                setup: '#/components/schemas/LifeOfTheAmazoniaSetup'
                use-bonus: '#/components/schemas/LifeOfTheAmazoniaUseBonus'
                use-power: '#/components/schemas/LifeOfTheAmazoniaUsePower'
              propertyName: type
            oneOf:
            - $ref: '#/components/schemas/LifeOfTheAmazoniaPurchase'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaUseBonus'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaUsePower'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaPlaceFree'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaEndTurn'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaSetup'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaCometMove'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaScoreGame'
          - type: 'null'
      required:
      - position
      type: object
    LifeOfTheAmazoniaEndTurn:
      additionalProperties: false
      description: Clean up and draw, or finish the free placements.
      properties:
        player:
          anyOf:
          - exclusiveMaximum: 4
            minimum: 0
            type: integer
          - type: 'null'
          description: Who makes the move. Left out, it is the player to move.
        type:
          const: end-turn
          type: string
        keep:
          description: The unused tokens that stay in the play area.
          items:
            enum:
            - currency-1
            - currency-2
            - currency-3
            - currency-4
            - leaf-1
            - leaf-2
            - leaf-3
            - leaf-4
            - water-1
            - water-2
            - water-3
            - water-4
            - fruit-1
            - fruit-2
            - fruit-3
            - fruit-4
            type: string
          maxItems: 30
          type: array
        draw:
          anyOf:
          - items:
              enum:
              - currency-1
              - currency-2
              - currency-3
              - currency-4
              - leaf-1
              - leaf-2
              - leaf-3
              - leaf-4
              - water-1
              - water-2
              - water-3
              - water-4
              - fruit-1
              - fruit-2
              - fruit-3
              - fruit-4
              type: string
            maxItems: 30
            type: array
          - type: 'null'
          description: The tokens drawn. Left out, the referee asks for the play area
            when this player next acts.
      required:
      - type
      type: object
    LifeOfTheAmazoniaGiven:
      additionalProperties: false
      description: What chance dealt and what the cards say. Moves that need an absent
        part are not listed.
      properties:
        seats:
          anyOf:
          - items:
              $ref: '#/components/schemas/LifeOfTheAmazoniaOpening'
            maxItems: 4
            type: array
          - type: 'null'
          description: 'A new game: what each player is dealt.'
        draw:
          anyOf:
          - items:
              enum:
              - currency-1
              - currency-2
              - currency-3
              - currency-4
              - leaf-1
              - leaf-2
              - leaf-3
              - leaf-4
              - water-1
              - water-2
              - water-3
              - water-4
              - fruit-1
              - fruit-2
              - fruit-3
              - fruit-4
              type: string
            maxItems: 30
            type: array
          - type: 'null'
          description: The tokens that would be drawn at the end of this turn.
        bonus_draw:
          anyOf:
          - enum:
            - currency-1
            - currency-2
            - currency-3
            - currency-4
            - leaf-1
            - leaf-2
            - leaf-3
            - leaf-4
            - water-1
            - water-2
            - water-3
            - water-4
            - fruit-1
            - fruit-2
            - fruit-3
            - fruit-4
            type: string
          - type: 'null'
          description: The token that a pending draw bonus would bring.
        tiles:
          anyOf:
          - items:
              items:
                $ref: '#/components/schemas/LifeOfTheAmazoniaTileHex'
              maxItems: 8
              minItems: 1
              type: array
            maxItems: 8
            type: array
          - type: 'null'
          description: The shapes of the Terrain Tiles on offer, at any coordinates.
            Every turn and shift is tried.
        cards:
          anyOf:
          - items:
              $ref: '#/components/schemas/LifeOfTheAmazoniaCardOffer'
            maxItems: 8
            type: array
          - type: 'null'
          description: The Nature cards on offer.
        prices:
          anyOf:
          - additionalProperties:
              additionalProperties:
                maximum: 100
                minimum: 0
                type: integer
              propertyNames:
                enum:
                - currency
                - leaf
                - water
                - fruit
              type: object
            propertyNames:
              enum:
              - woodpecker
              - leaf-frog
              - tamarin
              - toucan
              - macaw
              - caiman
              - giant-otter
              - jaguar
            type: object
          - type: 'null'
          description: Animal prices that differ from the pack's.
        unique:
          anyOf:
          - items:
              enum:
              - any
              - forest
              - river
              - marsh
              - forest-or-river
              - forest-or-marsh
              - river-or-marsh
              - same-terrain
              type: string
            maxItems: 4
            minItems: 1
            type: array
          - type: 'null'
          description: The Unique Animal's footprint. Give it when the animal's placement
            conditions hold.
        power:
          anyOf:
          - $ref: '#/components/schemas/LifeOfTheAmazoniaCardEffect'
          - type: 'null'
          description: What the Unique Animal's power gives.
        black_comet:
          anyOf:
          - $ref: '#/components/schemas/LifeOfTheAmazoniaCometTurn'
          - type: 'null'
          description: 'Solo: what Black Comet does now.'
        scorepad:
          anyOf:
          - items:
              $ref: '#/components/schemas/LifeOfTheAmazoniaScorepadColumn'
            maxItems: 4
            minItems: 1
            type: array
          - type: 'null'
          description: 'A game that has ended: its scorepad.'
      type: object
    LifeOfTheAmazoniaInferred:
      additionalProperties: false
      description: What earlier moves have shown about the facts that a seat leaves
        out. A stated fact prevails.
      properties:
        max_seeds:
          anyOf:
          - maximum: 200
            minimum: 0
            type: integer
          - type: 'null'
          description: The most seeds that the player can still hold.
        min_tracks:
          anyOf:
          - $ref: '#/components/schemas/LifeOfTheAmazoniaTracks'
          - type: 'null'
          description: The lowest space that each marker can be on.
        min_animals:
          anyOf:
          - additionalProperties:
              maximum: 200
              minimum: 0
              type: integer
            propertyNames:
              enum:
              - woodpecker
              - leaf-frog
              - tamarin
              - toucan
              - macaw
              - caiman
              - giant-otter
              - jaguar
            type: object
          - type: 'null'
          description: 'Lightning Mode: animals placed in a jungle that is not listed,
            from cards that were not counted.'
        unseen_seeds:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether a hex, a space or a card that was not described may
            have given seeds.
      type: object
    LifeOfTheAmazoniaItem:
      additionalProperties: false
      description: One thing bought or placed. A bonus bought with no choices waits
        in `pending_bonuses`.
      properties:
        at:
          anyOf:
          - maxItems: 2
            minItems: 2
            type: array
            items:
              maximum: 1000
              minimum: -1000
              type: integer
          - type: 'null'
          description: The hex for a piece of one hex. With no hex named, the referee
            looks for room.
        hexes:
          anyOf:
          - items:
              maxItems: 2
              minItems: 2
              type: array
              items:
                maximum: 1000
                minimum: -1000
                type: integer
            maxItems: 4
            minItems: 1
            type: array
          - type: 'null'
          description: The hexes for a larger animal, in place of `at`.
        footprint:
          anyOf:
          - items:
              enum:
              - any
              - forest
              - river
              - marsh
              - forest-or-river
              - forest-or-marsh
              - river-or-marsh
              - same-terrain
              type: string
            maxItems: 4
            minItems: 1
            type: array
          - type: 'null'
          description: The terrain that an animal's card asks of each of its hexes.
            It overrides the pack's.
        terrain:
          anyOf:
          - enum:
            - forest
            - river
            - marsh
            - wetland
            type: string
          - type: 'null'
          description: 'Special tile: its terrain.'
        origin:
          anyOf:
          - maxItems: 2
            minItems: 2
            type: array
            items:
              maximum: 1000
              minimum: -1000
              type: integer
          - type: 'null'
          description: 'Relocate: a hex of the living thing that moves.'
        life:
          anyOf:
          - enum:
            - woodpecker
            - leaf-frog
            - tamarin
            - toucan
            - macaw
            - caiman
            - giant-otter
            - jaguar
            - unique
            - tree
            - flower
            type: string
          - type: 'null'
          description: 'Relocate: what moves, if `origin` is not given.'
        token:
          anyOf:
          - enum:
            - currency-1
            - currency-2
            - currency-3
            - currency-4
            - leaf-1
            - leaf-2
            - leaf-3
            - leaf-4
            - water-1
            - water-2
            - water-3
            - water-4
            - fruit-1
            - fruit-2
            - fruit-3
            - fruit-4
            type: string
          - type: 'null'
          description: 'Draw: the token that came out of the bag. Compost: the token
            to remove.'
        source:
          anyOf:
          - enum:
            - boat
            - play-area
            - bag
            type: string
          - type: 'null'
          description: 'Compost: where the token lies. Left out, the boat is tried
            first.'
        replace:
          anyOf:
          - maximum: 200
            minimum: 0
            type: integer
          - type: 'null'
          description: 'Renew: how many tiles and cards are replaced.'
        kind:
          anyOf:
          - enum:
            - currency-1
            - currency-2
            - currency-3
            - currency-4
            - leaf-1
            - leaf-2
            - leaf-3
            - leaf-4
            - water-1
            - water-2
            - water-3
            - water-4
            - fruit-1
            - fruit-2
            - fruit-3
            - fruit-4
            - woodpecker
            - leaf-frog
            - tamarin
            - toucan
            - macaw
            - caiman
            - giant-otter
            - jaguar
            - unique
            - tree
            - flower
            - relocate
            - compost
            - special-tile
            - seed
            - draw
            - renew
            - terrain
            - storage
            - scenery
            - insect
            type: string
          - type: 'null'
          description: |-
            A token, an animal (`unique` for the Unique Animal), a card or a bonus. The four track actions
            need none.
        price:
          anyOf:
          - additionalProperties:
              maximum: 100
              minimum: 0
              type: integer
            propertyNames:
              enum:
              - currency
              - leaf
              - water
              - fruit
            type: object
          - type: 'null'
          description: The price as read off the table. It overrides the pack's, and
            Nature cards need it.
        tile:
          anyOf:
          - items:
              $ref: '#/components/schemas/LifeOfTheAmazoniaTileHex'
            maxItems: 8
            minItems: 1
            type: array
          - type: 'null'
          description: 'Terrain Tile: its hexes, where they are to lie.'
        condition_met:
          anyOf:
          - type: boolean
          - type: 'null'
          description: 'Unique Animal: whether the placement conditions on its card
            hold.'
        discard:
          anyOf:
          - type: boolean
          - type: 'null'
          description: 'Scenery card: whether a held one is given up to make room.'
        effect:
          anyOf:
          - $ref: '#/components/schemas/LifeOfTheAmazoniaCardEffect'
          - type: 'null'
          description: 'Insect card: what it gives.'
        bonuses:
          anyOf:
          - items:
              $ref: '#/components/schemas/LifeOfTheAmazoniaBonusUse'
            maxItems: 6
            type: array
          - type: 'null'
          description: Bonuses that this item earns and that are used before the next
            item. Others are left pending.
      type: object
    LifeOfTheAmazoniaJungleHex:
      additionalProperties: false
      description: One hex of a jungle.
      properties:
        at:
          description: Axial coordinates.
          maxItems: 2
          minItems: 2
          type: array
          items:
            maximum: 1000
            minimum: -1000
            type: integer
        terrain:
          description: '`wetland` is another name for `marsh`.'
          enum:
          - forest
          - river
          - marsh
          - wetland
          type: string
        bonus:
          anyOf:
          - enum:
            - relocate
            - compost
            - special-tile
            - seed
            - draw
            - renew
            type: string
          - type: 'null'
          description: The bonus printed on it.
        life:
          anyOf:
          - enum:
            - woodpecker
            - leaf-frog
            - tamarin
            - toucan
            - macaw
            - caiman
            - giant-otter
            - jaguar
            - unique
            - tree
            - flower
            type: string
          - type: 'null'
          description: The animal or plant on it. An animal of several hexes is named
            on each of them.
        covers:
          anyOf:
          - items:
              maxItems: 2
              minItems: 2
              type: array
              items:
                maximum: 1000
                minimum: -1000
                type: integer
            maxItems: 4
            minItems: 1
            type: array
          - type: 'null'
          description: All the hexes of that animal. Needed only to tell neighbours
            of one species apart.
        special:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether it is a Special Terrain Tile.
        bonus_taken:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether its bonus has been earned before. Left out, it has
            if something stands here.
      required:
      - at
      - terrain
      type: object
    LifeOfTheAmazoniaLegalMoves:
      description: The moves open to the player.
      properties:
        moves:
          items:
            discriminator:
              mapping:
                black-comet: '#/components/schemas/LifeOfTheAmazoniaCometMove'
                buy-bonus: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                buy-nature-card: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                buy-token: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                end-turn: '#/components/schemas/LifeOfTheAmazoniaEndTurn'
                increase-storage: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                place-animal: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                place-flower: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                place-free: '#/components/schemas/LifeOfTheAmazoniaPlaceFree'
                place-terrain: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                place-tree: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                score: '#/components/schemas/LifeOfTheAmazoniaScoreGame'
                setup: '#/components/schemas/LifeOfTheAmazoniaSetup'
                use-bonus: '#/components/schemas/LifeOfTheAmazoniaUseBonus'
                use-power: '#/components/schemas/LifeOfTheAmazoniaUsePower'
              propertyName: type
            oneOf:
            - $ref: '#/components/schemas/LifeOfTheAmazoniaPurchase'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaUseBonus'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaUsePower'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaPlaceFree'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaEndTurn'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaSetup'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaCometMove'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaScoreGame'
          type: array
        missing:
          description: Facts without which the list may be incomplete.
          items:
            $ref: '#/components/schemas/Missing'
          type: array
        assumed:
          items:
            $ref: '#/components/schemas/Assumption'
          type: array
      required:
      - moves
      - missing
      - assumed
      type: object
    LifeOfTheAmazoniaLegalMovesRequest:
      additionalProperties: false
      properties:
        variant:
          anyOf:
          - type: string
          - type: 'null'
          description: A variant's slug, house rules included. Leave it out for the
            base game.
        options:
          anyOf:
          - $ref: '#/components/schemas/LifeOfTheAmazoniaOptions'
          - type: 'null'
          description: The table's choice for each disputed reading.
        names:
          anyOf:
          - items:
              anyOf:
              - maxLength: 40
                type: string
              - type: 'null'
            maxItems: 20
            type: array
          - type: 'null'
          description: The players' names in seat order, for the reply's sentences.
            A blank one reads as "Player 2".
        position:
          $ref: '#/components/schemas/LifeOfTheAmazoniaPosition'
        given:
          anyOf:
          - $ref: '#/components/schemas/LifeOfTheAmazoniaGiven'
          - type: 'null'
      required:
      - position
      type: object
    LifeOfTheAmazoniaOpening:
      additionalProperties: false
      description: What one player is dealt at setup.
      properties:
        draw:
          anyOf:
          - items:
              enum:
              - currency-1
              - currency-2
              - currency-3
              - currency-4
              - leaf-1
              - leaf-2
              - leaf-3
              - leaf-4
              - water-1
              - water-2
              - water-3
              - water-4
              - fruit-1
              - fruit-2
              - fruit-3
              - fruit-4
              type: string
            maxItems: 30
            type: array
          - type: 'null'
          description: The five tokens drawn. Left out, the referee asks for the play
            area when this player first acts.
        jungle:
          anyOf:
          - items:
              $ref: '#/components/schemas/LifeOfTheAmazoniaJungleHex'
            maxItems: 200
            type: array
          - type: 'null'
          description: The hexes of the starting tile. Left out, placements are not
            checked.
        starting_seed:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether the chosen Unique Animal's card shows a seed.
      type: object
    LifeOfTheAmazoniaOptions:
      type: object
      properties:
        mixed-repeats:
          type: string
          enum:
          - allowed
          - identical-only
          description: Can one payment buy different animals, tokens, cards or bonuses?
            The default is `allowed`.
        tile-contact:
          type: string
          enum:
          - tile-hexes
          - jungle-hexes
          description: Whose hexes count when a new tile must touch the jungle along
            two? The default is `tile-hexes`.
        advance-without-placing:
          type: string
          enum:
          - refused
          - allowed
          description: Can a marker advance when there is no room for the piece? The
            default is `refused`.
        repeat-bonus-timing:
          type: string
          enum:
          - after-each
          - after-last
          description: When are the bonuses of a repeated action taken? The default
            is `after-each`.
        double-hex-bonus:
          type: string
          enum:
          - both
          - one
          description: What does an animal earn when it covers two bonus hexes? The
            default is `both`.
        bonus-hex-reuse:
          type: string
          enum:
          - pays-again
          - once-per-game
          description: Does a bonus hex pay again after its occupant was relocated?
            The default is `pays-again`.
        relocate-unique:
          type: string
          enum:
          - refused
          - allowed
          description: Can a Unique Animal be relocated? The default is `refused`.
      additionalProperties: false
    LifeOfTheAmazoniaPay:
      additionalProperties: false
      description: What is handed over.
      properties:
        tokens:
          description: Tokens from the play area.
          items:
            enum:
            - currency-1
            - currency-2
            - currency-3
            - currency-4
            - leaf-1
            - leaf-2
            - leaf-3
            - leaf-4
            - water-1
            - water-2
            - water-3
            - water-4
            - fruit-1
            - fruit-2
            - fruit-3
            - fruit-4
            type: string
          maxItems: 30
          type: array
        seeds:
          description: Seeds, each worth 1 of any resource.
          maximum: 200
          minimum: 0
          type: integer
      type: object
    LifeOfTheAmazoniaPlaceFree:
      additionalProperties: false
      description: 'Lightning Mode: place free pieces after the last turn.'
      properties:
        player:
          anyOf:
          - exclusiveMaximum: 4
            minimum: 0
            type: integer
          - type: 'null'
          description: Who makes the move. Left out, it is the player to move.
        type:
          const: place-free
          type: string
        items:
          description: Each is a `tree`, a `flower` or a `special-tile`.
          items:
            $ref: '#/components/schemas/LifeOfTheAmazoniaItem'
          maxItems: 20
          minItems: 1
          type: array
      required:
      - type
      - items
      type: object
    LifeOfTheAmazoniaPosition:
      additionalProperties: false
      description: A game of Life of the Amazonia. With no `seats` it is a new game,
        ready for the `setup` move.
      properties:
        players:
          anyOf:
          - maximum: 4
            minimum: 1
            type: integer
          - type: 'null'
          description: 2 to 4, or 1 in the solo variant.
        to_move:
          description: Whose turn it is, counted from 0. Left out, it is the move's
            `player`, or else the first.
          exclusiveMaximum: 4
          minimum: 0
          type: integer
        seats:
          anyOf:
          - items:
              $ref: '#/components/schemas/LifeOfTheAmazoniaSeat'
            maxItems: 4
            type: array
          - type: 'null'
          description: One for each player, in turn order.
        refuge:
          anyOf:
          - additionalProperties:
              maximum: 200
              minimum: 0
              type: integer
            propertyNames:
              enum:
              - woodpecker
              - leaf-frog
              - tamarin
              - toucan
              - macaw
              - caiman
              - giant-otter
              - jaguar
            type: object
          - type: 'null'
          description: |-
            Meeples left on each Base Animal card. A species that is left out has all those that no jungle
            shows; in Lightning Mode its number is not known.
        supply:
          anyOf:
          - additionalProperties:
              maximum: 200
              minimum: 0
              type: integer
            propertyNames:
              enum:
              - currency-1
              - currency-2
              - currency-3
              - currency-4
              - leaf-1
              - leaf-2
              - leaf-3
              - leaf-4
              - water-1
              - water-2
              - water-3
              - water-4
              - fruit-1
              - fruit-2
              - fruit-3
              - fruit-4
              - tree
              - flower
              - special-forest
              - special-river
              - special-marsh
            type: object
          - type: 'null'
          description: Pieces left in the vaults and the supply. Those left out do
            not run short.
        bonuses_bought:
          anyOf:
          - items:
              enum:
              - relocate
              - compost
              - special-tile
              - seed
              - draw
              - renew
              type: string
            maxItems: 6
            type: array
          - type: 'null'
          description: The bonuses bought so far in this turn.
        pending_bonuses:
          anyOf:
          - items:
              enum:
              - relocate
              - compost
              - special-tile
              - seed
              - draw
              - renew
              type: string
            maxItems: 60
            type: array
          - type: 'null'
          description: Bonuses just earned or bought. `use-bonus` takes them; the
            player's next other move declines them.
        unseen_bonuses:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether a card, a hex or a space that was not described may
            have given further bonuses just now.
        inferred:
          anyOf:
          - items:
              $ref: '#/components/schemas/LifeOfTheAmazoniaInferred'
            maxItems: 4
            type: array
          - type: 'null'
          description: For each player, written by the referee so that one move cannot
            undo what another has shown.
        power_used:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether the Unique Animal's power has been used in this turn.
        end_game_bonus:
          anyOf:
          - exclusiveMaximum: 4
            minimum: 0
            type: integer
          - type: 'null'
          description: The player who triggered the end. The last turn is that of
            the player before them.
        phase:
          description: After the last turn come Lightning Mode's `free-placements`,
            then `scoring`, then `over`.
          enum:
          - actions
          - free-placements
          - scoring
          - over
          type: string
        free_pieces:
          anyOf:
          - items:
              enum:
              - special-tile
              - tree
              - flower
              type: string
            maxItems: 3
            type: array
          - type: 'null'
          description: 'Lightning Mode: the free pieces that the player to move has
            yet to place.'
        turn:
          anyOf:
          - maximum: 1000
            minimum: 1
            type: integer
          - type: 'null'
          description: 'Solo: the number of this turn.'
        black_comet:
          anyOf:
          - $ref: '#/components/schemas/LifeOfTheAmazoniaCometTracks'
          - type: 'null'
          description: 'Solo: the opponent''s markers.'
        scorepad:
          anyOf:
          - items:
              $ref: '#/components/schemas/LifeOfTheAmazoniaScorepadColumn'
            maxItems: 4
            minItems: 1
            type: array
          - type: 'null'
          description: The final scorepad, one column for each player. It names the
            winners once the game has ended.
      type: object
    LifeOfTheAmazoniaPurchase:
      additionalProperties: false
      description: One of the eight actions, once or repeated, under one payment.
      properties:
        player:
          anyOf:
          - exclusiveMaximum: 4
            minimum: 0
            type: integer
          - type: 'null'
          description: Who makes the move. Left out, it is the player to move.
        type:
          enum:
          - buy-token
          - place-terrain
          - place-tree
          - place-flower
          - place-animal
          - buy-nature-card
          - increase-storage
          - buy-bonus
          type: string
        items:
          description: What is bought, in order.
          items:
            $ref: '#/components/schemas/LifeOfTheAmazoniaItem'
          maxItems: 20
          minItems: 1
          type: array
        pay:
          anyOf:
          - $ref: '#/components/schemas/LifeOfTheAmazoniaPay'
          - type: 'null'
          description: Left out, the referee finds the payment that wastes the least.
      required:
      - type
      type: object
    LifeOfTheAmazoniaReplay:
      description: The ruling on the first move that is not legal, or else on the
        last.
      properties:
        verdict:
          enum:
          - legal
          - illegal
          - undetermined
          type: string
        summary:
          type: string
        violations:
          description: Every rule that the move breaks.
          items:
            $ref: '#/components/schemas/Finding'
          type: array
        depends_on:
          items:
            $ref: '#/components/schemas/Dependency'
          type: array
        missing:
          items:
            $ref: '#/components/schemas/Missing'
          type: array
        assumed:
          items:
            $ref: '#/components/schemas/Assumption'
          type: array
        effects:
          description: What a legal move brings about.
          items:
            $ref: '#/components/schemas/Finding'
          type: array
        suggestions:
          description: Up to three legal moves near an illegal one.
          items:
            discriminator:
              mapping:
                black-comet: '#/components/schemas/LifeOfTheAmazoniaCometMove'
                buy-bonus: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                buy-nature-card: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                buy-token: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                end-turn: '#/components/schemas/LifeOfTheAmazoniaEndTurn'
                increase-storage: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                place-animal: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                place-flower: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                place-free: '#/components/schemas/LifeOfTheAmazoniaPlaceFree'
                place-terrain: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                place-tree: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                score: '#/components/schemas/LifeOfTheAmazoniaScoreGame'
                setup: '#/components/schemas/LifeOfTheAmazoniaSetup'
                use-bonus: '#/components/schemas/LifeOfTheAmazoniaUseBonus'
                use-power: '#/components/schemas/LifeOfTheAmazoniaUsePower'
              propertyName: type
            oneOf:
            - $ref: '#/components/schemas/LifeOfTheAmazoniaPurchase'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaUseBonus'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaUsePower'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaPlaceFree'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaEndTurn'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaSetup'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaCometMove'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaScoreGame'
          type: array
        move:
          anyOf:
          - discriminator:
              mapping:
                black-comet: '#/components/schemas/LifeOfTheAmazoniaCometMove'
                buy-bonus: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                buy-nature-card: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                buy-token: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                end-turn: '#/components/schemas/LifeOfTheAmazoniaEndTurn'
                increase-storage: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                place-animal: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                place-flower: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                place-free: '#/components/schemas/LifeOfTheAmazoniaPlaceFree'
                place-terrain: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                place-tree: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                score: '#/components/schemas/LifeOfTheAmazoniaScoreGame'
                setup: '#/components/schemas/LifeOfTheAmazoniaSetup'
                use-bonus: '#/components/schemas/LifeOfTheAmazoniaUseBonus'
                use-power: '#/components/schemas/LifeOfTheAmazoniaUsePower'
              propertyName: type
            oneOf:
            - $ref: '#/components/schemas/LifeOfTheAmazoniaPurchase'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaUseBonus'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaUsePower'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaPlaceFree'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaEndTurn'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaSetup'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaCometMove'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaScoreGame'
          - type: 'null'
          description: The move in full, when the referee had to work out part of
            it.
        position:
          anyOf:
          - $ref: '#/components/schemas/LifeOfTheAmazoniaPosition'
          - type: 'null'
          description: The position after a legal move; it can be sent back as it
            is.
        outcome:
          anyOf:
          - $ref: '#/components/schemas/Outcome'
          - type: 'null'
          description: Null until the game ends.
        played:
          description: How many moves were accepted.
          type: integer
      required:
      - verdict
      - summary
      - violations
      - depends_on
      - missing
      - assumed
      - effects
      - suggestions
      - move
      - position
      - outcome
      - played
      type: object
    LifeOfTheAmazoniaReplayRequest:
      additionalProperties: false
      properties:
        variant:
          anyOf:
          - type: string
          - type: 'null'
          description: A variant's slug, house rules included. Leave it out for the
            base game.
        options:
          anyOf:
          - $ref: '#/components/schemas/LifeOfTheAmazoniaOptions'
          - type: 'null'
          description: The table's choice for each disputed reading.
        names:
          anyOf:
          - items:
              anyOf:
              - maxLength: 40
                type: string
              - type: 'null'
            maxItems: 20
            type: array
          - type: 'null'
          description: The players' names in seat order, for the reply's sentences.
            A blank one reads as "Player 2".
        position:
          $ref: '#/components/schemas/LifeOfTheAmazoniaPosition'
        moves:
          items:
            discriminator:
              mapping:
                black-comet: '#/components/schemas/LifeOfTheAmazoniaCometMove'
                buy-bonus: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                buy-nature-card: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                buy-token: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                end-turn: '#/components/schemas/LifeOfTheAmazoniaEndTurn'
                increase-storage: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                place-animal: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                place-flower: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                place-free: '#/components/schemas/LifeOfTheAmazoniaPlaceFree'
                place-terrain: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                place-tree: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                score: '#/components/schemas/LifeOfTheAmazoniaScoreGame'
                setup: '#/components/schemas/LifeOfTheAmazoniaSetup'
                use-bonus: '#/components/schemas/LifeOfTheAmazoniaUseBonus'
                use-power: '#/components/schemas/LifeOfTheAmazoniaUsePower'
              propertyName: type
            oneOf:
            - $ref: '#/components/schemas/LifeOfTheAmazoniaPurchase'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaUseBonus'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaUsePower'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaPlaceFree'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaEndTurn'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaSetup'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaCometMove'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaScoreGame'
          maxItems: 2000
          type: array
      required:
      - position
      - moves
      type: object
    LifeOfTheAmazoniaScoreGame:
      additionalProperties: false
      description: Hand in the scorepad of a game that has ended.
      properties:
        type:
          const: score
          type: string
        scorepad:
          description: One column for each player. Tracks, seeds and the End Game
            Bonus may be left to the position.
          items:
            $ref: '#/components/schemas/LifeOfTheAmazoniaScorepadColumn'
          maxItems: 4
          minItems: 1
          type: array
      required:
      - type
      - scorepad
      type: object
    LifeOfTheAmazoniaScoreRequest:
      additionalProperties: false
      properties:
        scorepad:
          anyOf:
          - items:
              $ref: '#/components/schemas/LifeOfTheAmazoniaScorepadColumn'
            maxItems: 4
            minItems: 1
            type: array
          - type: 'null'
          description: One column for each player.
        position:
          anyOf:
          - $ref: '#/components/schemas/LifeOfTheAmazoniaPosition'
          - type: 'null'
          description: It supplies the tracks, seeds, End Game Bonus and animal counts
            that the scorepad leaves blank.
        variant:
          anyOf:
          - type: string
          - type: 'null'
          description: A variant's slug, house rules included. Leave it out for the
            base game.
        options:
          anyOf:
          - $ref: '#/components/schemas/LifeOfTheAmazoniaOptions'
          - type: 'null'
          description: The table's choice for each disputed reading.
        names:
          anyOf:
          - items:
              anyOf:
              - maxLength: 40
                type: string
              - type: 'null'
            maxItems: 20
            type: array
          - type: 'null'
          description: The players' names in seat order, for the reply's sentences.
            A blank one reads as "Player 2".
      type: object
    LifeOfTheAmazoniaScorepadColumn:
      additionalProperties: false
      description: One player's lines. A blank line is taken from the position, if
        there is one, or else is 0.
      properties:
        animals:
          additionalProperties:
            maximum: 9999
            minimum: 0
            type: integer
          description: Points for each species, worked out from its card.
          propertyNames:
            enum:
            - woodpecker
            - leaf-frog
            - tamarin
            - toucan
            - macaw
            - caiman
            - giant-otter
            - jaguar
          type: object
        scenery:
          anyOf:
          - maximum: 9999
            minimum: 0
            type: integer
          - type: 'null'
          description: Points for all Scenery cards together.
        tracks:
          $ref: '#/components/schemas/LifeOfTheAmazoniaTrackPoints'
          description: Points for the three scoring tracks.
        seeds:
          anyOf:
          - maximum: 200
            minimum: 0
            type: integer
          - type: 'null'
          description: Seeds left over.
        end_game_bonus:
          anyOf:
          - type: boolean
          - type: 'null'
          description: |-
            Whether this player holds the End Game Bonus token. Left out, it is asked for if it could change the
            winners. It does not count in a solo game.
        animal_count:
          anyOf:
          - maximum: 200
            minimum: 0
            type: integer
          - type: 'null'
          description: Animals in the jungle, with the Unique Animal. Needed only
            to break a tie.
        black_comet:
          anyOf:
          - $ref: '#/components/schemas/LifeOfTheAmazoniaCometPoints'
          - type: 'null'
          description: 'Solo: Black Comet''s track points, which are subtracted.'
        scenario:
          anyOf:
          - maximum: 9999
            minimum: -9999
            type: integer
          - type: 'null'
          description: 'Solo: the points that the scenario adds or, if negative, takes
            away.'
        targets:
          anyOf:
          - $ref: '#/components/schemas/LifeOfTheAmazoniaTargets'
          - type: 'null'
          description: 'Solo: the scenario''s targets, which decide the medal.'
      type: object
    LifeOfTheAmazoniaSeat:
      additionalProperties: false
      description: One player's belongings. Whatever is left out is not known.
      properties:
        play_area:
          anyOf:
          - items:
              enum:
              - currency-1
              - currency-2
              - currency-3
              - currency-4
              - leaf-1
              - leaf-2
              - leaf-3
              - leaf-4
              - water-1
              - water-2
              - water-3
              - water-4
              - fruit-1
              - fruit-2
              - fruit-3
              - fruit-4
              type: string
            maxItems: 30
            type: array
          - type: 'null'
          description: The tokens that can be spent. An empty list says that there
            are none.
        seeds:
          anyOf:
          - maximum: 200
            minimum: 0
            type: integer
          - type: 'null'
          description: Seeds held.
        tracks:
          anyOf:
          - $ref: '#/components/schemas/LifeOfTheAmazoniaTracks'
          - type: 'null'
          description: Where the four markers stand.
        jungle:
          anyOf:
          - items:
              $ref: '#/components/schemas/LifeOfTheAmazoniaJungleHex'
            maxItems: 200
            type: array
          - type: 'null'
          description: The jungle's hexes. A hex that is not listed is bare table.
        bag:
          anyOf:
          - items:
              enum:
              - currency-1
              - currency-2
              - currency-3
              - currency-4
              - leaf-1
              - leaf-2
              - leaf-3
              - leaf-4
              - water-1
              - water-2
              - water-3
              - water-4
              - fruit-1
              - fruit-2
              - fruit-3
              - fruit-4
              type: string
            maxItems: 300
            type: array
          - type: 'null'
          description: The tokens in the bag, in any order.
        boat:
          anyOf:
          - items:
              enum:
              - currency-1
              - currency-2
              - currency-3
              - currency-4
              - leaf-1
              - leaf-2
              - leaf-3
              - leaf-4
              - water-1
              - water-2
              - water-3
              - water-4
              - fruit-1
              - fruit-2
              - fruit-3
              - fruit-4
              type: string
            maxItems: 300
            type: array
          - type: 'null'
          description: The discarded and newly bought tokens.
        kept:
          anyOf:
          - items:
              enum:
              - currency-1
              - currency-2
              - currency-3
              - currency-4
              - leaf-1
              - leaf-2
              - leaf-3
              - leaf-4
              - water-1
              - water-2
              - water-3
              - water-4
              - fruit-1
              - fruit-2
              - fruit-3
              - fruit-4
              type: string
            maxItems: 30
            type: array
          - type: 'null'
          description: |-
            Present while the player's draw has not been named: the tokens kept at clean-up. Set `play_area`
            to these and the tokens drawn, and the referee takes the drawn ones out of the bag.
        scenery:
          anyOf:
          - maximum: 200
            minimum: 0
            type: integer
          - type: 'null'
          description: Scenery cards held.
        unique_placed:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether the Unique Animal is in the jungle.
      type: object
    LifeOfTheAmazoniaSetup:
      additionalProperties: false
      description: 'Start a new game: fill the bags and the Animal Refuge, and put
        the markers on the tracks.'
      properties:
        type:
          const: setup
          type: string
        seats:
          anyOf:
          - items:
              $ref: '#/components/schemas/LifeOfTheAmazoniaOpening'
            maxItems: 4
            type: array
          - type: 'null'
          description: What each player is dealt, in turn order.
      required:
      - type
      type: object
    LifeOfTheAmazoniaTargets:
      additionalProperties: false
      description: A solo scenario's target scores.
      properties:
        gold:
          anyOf:
          - maximum: 9999
            minimum: -9999
            type: integer
          - type: 'null'
          description: The score that earns gold.
        silver:
          anyOf:
          - maximum: 9999
            minimum: -9999
            type: integer
          - type: 'null'
          description: The score that earns silver.
        bronze:
          anyOf:
          - maximum: 9999
            minimum: -9999
            type: integer
          - type: 'null'
          description: The score that earns bronze; anything lower loses.
      type: object
    LifeOfTheAmazoniaTileHex:
      additionalProperties: false
      description: One hex of a tile.
      properties:
        at:
          description: Axial coordinates.
          maxItems: 2
          minItems: 2
          type: array
          items:
            maximum: 1000
            minimum: -1000
            type: integer
        terrain:
          description: '`wetland` is another name for `marsh`.'
          enum:
          - forest
          - river
          - marsh
          - wetland
          type: string
        bonus:
          anyOf:
          - enum:
            - relocate
            - compost
            - special-tile
            - seed
            - draw
            - renew
            type: string
          - type: 'null'
          description: The bonus printed on it.
      required:
      - at
      - terrain
      type: object
    LifeOfTheAmazoniaTrackPoints:
      additionalProperties: false
      description: The points printed under a player's markers, not the numbers of
        the spaces.
      properties:
        tree:
          anyOf:
          - maximum: 9999
            minimum: 0
            type: integer
          - type: 'null'
          description: Points on the Tree track.
        flower:
          anyOf:
          - maximum: 9999
            minimum: 0
            type: integer
          - type: 'null'
          description: Points on the Flower track.
        terrain:
          anyOf:
          - maximum: 9999
            minimum: 0
            type: integer
          - type: 'null'
          description: Points on the Terrain Tile track.
      type: object
    LifeOfTheAmazoniaTracks:
      additionalProperties: false
      description: The spaces that a player's markers have reached. A track that is
        left out is not known.
      properties:
        tree:
          anyOf:
          - maximum: 200
            minimum: 0
            type: integer
          - type: 'null'
          description: The space on the Tree track; markers start on 0.
        flower:
          anyOf:
          - maximum: 200
            minimum: 0
            type: integer
          - type: 'null'
          description: The space on the Flower track; markers start on 0.
        terrain:
          anyOf:
          - maximum: 200
            minimum: 0
            type: integer
          - type: 'null'
          description: The space on the Terrain Tile track; markers start on 0.
        storage:
          anyOf:
          - maximum: 200
            minimum: 0
            type: integer
          - type: 'null'
          description: 'Storage upgrades bought: 0 lets the player keep one token,
            1 two, and 2 three.'
      type: object
    LifeOfTheAmazoniaUseBonus:
      additionalProperties: false
      description: Take pending bonuses.
      properties:
        player:
          anyOf:
          - exclusiveMaximum: 4
            minimum: 0
            type: integer
          - type: 'null'
          description: Who makes the move. Left out, it is the player to move.
        type:
          const: use-bonus
          type: string
        items:
          description: The bonuses, in the order in which they are used.
          items:
            $ref: '#/components/schemas/LifeOfTheAmazoniaBonusUse'
          maxItems: 20
          minItems: 1
          type: array
      required:
      - type
      - items
      type: object
    LifeOfTheAmazoniaUsePower:
      additionalProperties: false
      description: Use the Unique Animal's power.
      properties:
        player:
          anyOf:
          - exclusiveMaximum: 4
            minimum: 0
            type: integer
          - type: 'null'
          description: Who makes the move. Left out, it is the player to move.
        type:
          const: use-power
          type: string
        effect:
          anyOf:
          - $ref: '#/components/schemas/LifeOfTheAmazoniaCardEffect'
          - type: 'null'
          description: What the power gives.
      required:
      - type
      type: object
    LifeOfTheAmazoniaValidateRequest:
      additionalProperties: false
      properties:
        variant:
          anyOf:
          - type: string
          - type: 'null'
          description: A variant's slug, house rules included. Leave it out for the
            base game.
        options:
          anyOf:
          - $ref: '#/components/schemas/LifeOfTheAmazoniaOptions'
          - type: 'null'
          description: The table's choice for each disputed reading.
        names:
          anyOf:
          - items:
              anyOf:
              - maxLength: 40
                type: string
              - type: 'null'
            maxItems: 20
            type: array
          - type: 'null'
          description: The players' names in seat order, for the reply's sentences.
            A blank one reads as "Player 2".
        position:
          $ref: '#/components/schemas/LifeOfTheAmazoniaPosition'
        move:
          discriminator:
            mapping:
              black-comet: '#/components/schemas/LifeOfTheAmazoniaCometMove'
              buy-bonus: '#/components/schemas/LifeOfTheAmazoniaPurchase'
              buy-nature-card: '#/components/schemas/LifeOfTheAmazoniaPurchase'
              buy-token: '#/components/schemas/LifeOfTheAmazoniaPurchase'
              end-turn: '#/components/schemas/LifeOfTheAmazoniaEndTurn'
              increase-storage: '#/components/schemas/LifeOfTheAmazoniaPurchase'
              place-animal: '#/components/schemas/LifeOfTheAmazoniaPurchase'
              place-flower: '#/components/schemas/LifeOfTheAmazoniaPurchase'
              place-free: '#/components/schemas/LifeOfTheAmazoniaPlaceFree'
              place-terrain: '#/components/schemas/LifeOfTheAmazoniaPurchase'
              place-tree: '#/components/schemas/LifeOfTheAmazoniaPurchase'
              score: '#/components/schemas/LifeOfTheAmazoniaScoreGame'
              setup: '#/components/schemas/LifeOfTheAmazoniaSetup'
              use-bonus: '#/components/schemas/LifeOfTheAmazoniaUseBonus'
              use-power: '#/components/schemas/LifeOfTheAmazoniaUsePower'
            propertyName: type
          oneOf:
          - $ref: '#/components/schemas/LifeOfTheAmazoniaPurchase'
          - $ref: '#/components/schemas/LifeOfTheAmazoniaUseBonus'
          - $ref: '#/components/schemas/LifeOfTheAmazoniaUsePower'
          - $ref: '#/components/schemas/LifeOfTheAmazoniaPlaceFree'
          - $ref: '#/components/schemas/LifeOfTheAmazoniaEndTurn'
          - $ref: '#/components/schemas/LifeOfTheAmazoniaSetup'
          - $ref: '#/components/schemas/LifeOfTheAmazoniaCometMove'
          - $ref: '#/components/schemas/LifeOfTheAmazoniaScoreGame'
      required:
      - position
      - move
      type: object
    LifeOfTheAmazoniaVerdict:
      description: The ruling on one move.
      properties:
        verdict:
          enum:
          - legal
          - illegal
          - undetermined
          type: string
        summary:
          type: string
        violations:
          description: Every rule that the move breaks.
          items:
            $ref: '#/components/schemas/Finding'
          type: array
        depends_on:
          items:
            $ref: '#/components/schemas/Dependency'
          type: array
        missing:
          items:
            $ref: '#/components/schemas/Missing'
          type: array
        assumed:
          items:
            $ref: '#/components/schemas/Assumption'
          type: array
        effects:
          description: What a legal move brings about.
          items:
            $ref: '#/components/schemas/Finding'
          type: array
        suggestions:
          description: Up to three legal moves near an illegal one.
          items:
            discriminator:
              mapping:
                black-comet: '#/components/schemas/LifeOfTheAmazoniaCometMove'
                buy-bonus: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                buy-nature-card: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                buy-token: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                end-turn: '#/components/schemas/LifeOfTheAmazoniaEndTurn'
                increase-storage: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                place-animal: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                place-flower: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                place-free: '#/components/schemas/LifeOfTheAmazoniaPlaceFree'
                place-terrain: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                place-tree: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                score: '#/components/schemas/LifeOfTheAmazoniaScoreGame'
                setup: '#/components/schemas/LifeOfTheAmazoniaSetup'
                use-bonus: '#/components/schemas/LifeOfTheAmazoniaUseBonus'
                use-power: '#/components/schemas/LifeOfTheAmazoniaUsePower'
              propertyName: type
            oneOf:
            - $ref: '#/components/schemas/LifeOfTheAmazoniaPurchase'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaUseBonus'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaUsePower'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaPlaceFree'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaEndTurn'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaSetup'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaCometMove'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaScoreGame'
          type: array
        move:
          anyOf:
          - discriminator:
              mapping:
                black-comet: '#/components/schemas/LifeOfTheAmazoniaCometMove'
                buy-bonus: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                buy-nature-card: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                buy-token: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                end-turn: '#/components/schemas/LifeOfTheAmazoniaEndTurn'
                increase-storage: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                place-animal: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                place-flower: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                place-free: '#/components/schemas/LifeOfTheAmazoniaPlaceFree'
                place-terrain: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                place-tree: '#/components/schemas/LifeOfTheAmazoniaPurchase'
                score: '#/components/schemas/LifeOfTheAmazoniaScoreGame'
                setup: '#/components/schemas/LifeOfTheAmazoniaSetup'
                use-bonus: '#/components/schemas/LifeOfTheAmazoniaUseBonus'
                use-power: '#/components/schemas/LifeOfTheAmazoniaUsePower'
              propertyName: type
            oneOf:
            - $ref: '#/components/schemas/LifeOfTheAmazoniaPurchase'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaUseBonus'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaUsePower'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaPlaceFree'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaEndTurn'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaSetup'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaCometMove'
            - $ref: '#/components/schemas/LifeOfTheAmazoniaScoreGame'
          - type: 'null'
          description: The move in full, when the referee had to work out part of
            it.
        position:
          anyOf:
          - $ref: '#/components/schemas/LifeOfTheAmazoniaPosition'
          - type: 'null'
          description: The position after a legal move; it can be sent back as it
            is.
        outcome:
          anyOf:
          - $ref: '#/components/schemas/Outcome'
          - type: 'null'
          description: Null until the game ends.
      required:
      - verdict
      - summary
      - violations
      - depends_on
      - missing
      - assumed
      - effects
      - suggestions
      - move
      - position
      - outcome
      type: object
    LinkedEntryEditRequest:
      type: object
      description: A clarification (`title` asks, `text` answers) or a tip. Fields
        that are left out keep their values.
      properties:
        id:
          type: string
          description: Permanent, as `game:slug`. Left out, it is made of the words.
          maxLength: 201
        game:
          type: string
          description: The game's slug. A new entry needs it.
          maxLength: 100
        kind:
          type: string
          description: If given, it must be this route's kind.
        variant:
          type:
          - string
          - 'null'
          description: The slug of the variant or house rules that it belongs to.
        number:
          type: string
          maxLength: 60
        title:
          type: string
        text:
          type: string
        authority:
          enum:
          - rulebook
          - community
          - editorial
          - unknown
          type: string
          x-spec-enum-id: bc82d9452d2291a6
          description: |-
            A new entry is `editorial` unless this says otherwise.

            * `rulebook` - rulebook
            * `community` - community
            * `editorial` - editorial
            * `unknown` - unknown
        source:
          type: string
          description: The document that it comes from.
        page:
          type:
          - integer
          - 'null'
          maximum: 100000
          minimum: 1
        parent:
          type:
          - string
          - 'null'
          description: The id of the rule that it stands under.
        replaces:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 201
          description: The entries that it replaces under its variant. With no variant,
            it is an erratum.
          maxItems: 1000
        amends:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 201
          description: The entries on the same subject that it comes before. They
            stay in force.
          maxItems: 1000
        proposed:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 201
          description: What an import guessed that it amends. To decline a guess,
            leave it out.
          maxItems: 1000
        outdated:
          type: boolean
          description: False says that it still holds. Only an import sets it.
        date:
          type: string
          description: As 2024-03-05, 2024-03 or 2024. A new clarification gets today's.
        given_by:
          type: string
          description: Who gave this ruling.
          maxLength: 200
        asked:
          type: array
          items:
            type: string
            maxLength: 300
          description: 'The ways in which players ask for it: searched, and never
            rule text.'
          maxItems: 100
        rules:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 201
          description: The entries that it concerns.
          maxItems: 1000
    Missing:
      description: A fact that nobody gave and that the answer needs.
      properties:
        pointer:
          description: Where the fact belongs in the request, as a JSON pointer.
          type: string
        question:
          type: string
        expects:
          description: The kind of value that answers the question. For a `boolean`,
            set true for yes and false for no.
          enum:
          - integer
          - boolean
          - choice
          - other
          type: string
        choices:
          description: The possible answers, when `expects` is `choice`.
          items:
            type: string
          type: array
      required:
      - pointer
      - question
      - expects
      - choices
      type: object
    Neighbour:
      properties:
        id:
          type: string
        game:
          type: string
        variant:
          anyOf:
          - type: string
          - type: 'null'
          description: Null for an entry of the base game.
        kind:
          enum:
          - rule
          - clarification
          - scoring-table
          - term
          - tip
          type: string
        number:
          description: Empty when the entry has none.
          type: string
        title:
          description: For a clarification, its question.
          type: string
        section:
          description: The nearest heading above it; empty when there is none.
          type: string
        text:
          description: A clarification's answer; a table's rows, spelled out.
          type: string
        authority:
          enum:
          - rulebook
          - community
          - editorial
          - unknown
          type: string
        url:
          type: string
        source:
          description: The document that it comes from.
          type: string
        page:
          anyOf:
          - type: integer
          - type: 'null'
          description: Its printed page in that document, if known.
        link:
          description: The path of its web page.
          type: string
        page_image:
          anyOf:
          - type: string
          - type: 'null'
          description: For an entry from a PDF, the path of a picture of its page.
        ocr:
          description: Its text was read from a scan, so it may have been misread.
          type: boolean
        attributes:
          anyOf:
          - additionalProperties:
              type: string
            type: object
          - type: 'null'
          description: A card's other facts, such as its cost.
        relation:
          enum:
          - replaces
          - replaced-by
          - clarification
          - cites
          - cited-by
          - similar
          type: string
      required:
      - id
      - game
      - variant
      - kind
      - number
      - title
      - section
      - text
      - authority
      - url
      - source
      - page
      - link
      - page_image
      - ocr
      - attributes
      - relation
      type: object
    Neighbours:
      properties:
        id:
          type: string
        results:
          items:
            $ref: '#/components/schemas/Neighbour'
          type: array
      required:
      - id
      - results
      type: object
    NewQuestionRequest:
      type: object
      description: Refuses unknown fields, which are most often misspelt ones.
      properties:
        q:
          type: string
          minLength: 1
          maxLength: 300
        variant:
          type:
          - string
          - 'null'
          description: The variants in play, separated by commas.
      required:
      - q
    Notice:
      type: object
      description: Why an entry may not be true at this table.
      properties:
        code:
          enum:
          - overridden
          - outdated
          - other-variant
          type: string
          description: |-
            * `overridden` - overridden
            * `outdated` - outdated
            * `other-variant` - other-variant
          x-spec-enum-id: 756272bd4c488ee8
        message:
          type: string
        see:
          type:
          - string
          - 'null'
          description: The id of the entry to read instead.
      required:
      - code
      - message
      - see
    OfferedChecklist:
      type: object
      description: A checklist that judges moves by this entry. POST answers to its
        `url`.
      properties:
        id:
          type: string
        title:
          type: string
        url:
          type: string
      required:
      - id
      - title
      - url
    OfferedExample:
      type: object
      description: One of the ready-made `examples` in the game's detail.
      properties:
        id:
          type: string
        title:
          type: string
        verdict:
          type: string
          description: '`legal`, `illegal` or `undetermined`.'
      required:
      - id
      - title
      - verdict
    Option:
      type: object
      description: A disputed reading that a request can choose through `options`.
      properties:
        name:
          type: string
        question:
          type: string
        default:
          type: string
        values:
          type: array
          items:
            $ref: '#/components/schemas/OptionValue'
        variants:
          type: array
          items:
            type:
            - string
            - 'null'
          description: Where it applies; null is the base game.
        rule:
          $ref: '#/components/schemas/QuotedRule'
      required:
      - default
      - name
      - question
      - rule
      - values
      - variants
    OptionValue:
      type: object
      properties:
        value:
          type: string
        meaning:
          type: string
      required:
      - meaning
      - value
    Outcome:
      description: How the game ended.
      properties:
        reason:
          type: string
        winners:
          description: Players, counted from 0. Empty while `missing` still asks for
            what decides the winner.
          items:
            type: integer
          type: array
      required:
      - reason
      - winners
      type: object
    PadLine:
      properties:
        label:
          type: string
        points:
          type: integer
        rule:
          anyOf:
          - $ref: '#/components/schemas/QuotedRule'
          - type: 'null'
          description: Null where the pad names none.
        key:
          type: string
        round:
          anyOf:
          - type: integer
          - type: 'null'
          description: From 1, for a line of `rounds`.
        blank:
          type: boolean
      required:
      - label
      - points
      - rule
      - key
      - round
      - blank
      type: object
    PadPlayer:
      properties:
        player:
          type: integer
        total:
          description: The sum of the lines. It is incomplete while `missing` asks
            for points.
          type: integer
        lines:
          items:
            $ref: '#/components/schemas/PadLine'
          type: array
        place:
          anyOf:
          - type: integer
          - type: 'null'
          description: From 1, and shared by those who tie. Null while a blank could
            change it.
      required:
      - player
      - total
      - lines
      - place
      type: object
    PadRequest:
      additionalProperties: false
      properties:
        variant:
          anyOf:
          - type: string
          - type: 'null'
          description: A variant's slug, house rules included. Leave it out for the
            base game.
        options:
          anyOf:
          - additionalProperties:
              type: string
            maxProperties: 50
            type: object
          - type: 'null'
          description: The table's choice for each disputed reading.
        names:
          anyOf:
          - items:
              anyOf:
              - maxLength: 40
                type: string
              - type: 'null'
            maxItems: 20
            type: array
          - type: 'null'
          description: The players' names in seat order, for the reply's sentences.
            A blank one reads as "Player 2".
        scorepad:
          anyOf:
          - items:
              additionalProperties: true
              maxProperties: 60
              type: object
            maxItems: 20
            minItems: 1
            type: array
          - type: 'null'
          description: Each player's entries by the lines' keys. Beside `rounds`,
            only those of the lines scored `once`.
        rounds:
          anyOf:
          - items:
              items:
                additionalProperties: true
                maxProperties: 60
                type: object
              maxItems: 20
              minItems: 1
              type: array
            maxItems: 50
            minItems: 1
            type: array
          - type: 'null'
          description: The same for each round.
      type: object
    PadScores:
      description: Each player's points, line by line, and place.
      properties:
        scores:
          items:
            $ref: '#/components/schemas/PadPlayer'
          type: array
        winners:
          description: Empty while a missing fact could change who wins.
          items:
            type: integer
          type: array
        summary:
          description: The result in a player's words, with any tie-break or medal.
          type: string
        missing:
          items:
            $ref: '#/components/schemas/Missing'
          type: array
        assumed:
          items:
            $ref: '#/components/schemas/Assumption'
          type: array
        depends_on:
          items:
            $ref: '#/components/schemas/ScoreDependency'
          type: array
      required:
      - scores
      - winners
      - summary
      - missing
      - assumed
      - depends_on
      type: object
    PaginatedClarificationList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
        next:
          type:
          - string
          - 'null'
          format: uri
        previous:
          type:
          - string
          - 'null'
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/Clarification'
    PaginatedDocumentList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
        next:
          type:
          - string
          - 'null'
          format: uri
        previous:
          type:
          - string
          - 'null'
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/Document'
    PaginatedEditionList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
        next:
          type:
          - string
          - 'null'
          format: uri
        previous:
          type:
          - string
          - 'null'
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/Edition'
    PaginatedGameList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
        next:
          type:
          - string
          - 'null'
          format: uri
        previous:
          type:
          - string
          - 'null'
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/Game'
    PaginatedQuestionList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
        next:
          type:
          - string
          - 'null'
          format: uri
        previous:
          type:
          - string
          - 'null'
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/Question'
    PaginatedRuleList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
        next:
          type:
          - string
          - 'null'
          format: uri
        previous:
          type:
          - string
          - 'null'
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/Rule'
    PaginatedScoringTableList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
        next:
          type:
          - string
          - 'null'
          format: uri
        previous:
          type:
          - string
          - 'null'
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/ScoringTable'
    PaginatedTermList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
        next:
          type:
          - string
          - 'null'
          format: uri
        previous:
          type:
          - string
          - 'null'
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/Term'
    PaginatedTipList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
        next:
          type:
          - string
          - 'null'
          format: uri
        previous:
          type:
          - string
          - 'null'
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/Tip'
    PaginatedVariantList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
        next:
          type:
          - string
          - 'null'
          format: uri
        previous:
          type:
          - string
          - 'null'
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/Variant'
    PaginatedVersionList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
        next:
          type:
          - string
          - 'null'
          format: uri
        previous:
          type:
          - string
          - 'null'
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/Version'
    PatchedDocumentEditRequest:
      type: object
      description: Refuses unknown fields, which are most often misspelt ones.
      properties:
        slug:
          type: string
          maxLength: 100
        name:
          type: string
          description: A new name becomes the `source` of all its entries.
        language:
          type: string
          description: A code such as `de`. If empty, it is detected.
        date:
          type:
          - string
          - 'null'
          description: As 2024-03-05, 2024-03 or 2024.
    PatchedGameEditRequest:
      type: object
      description: A game's details. Fields that are left out keep their values.
      properties:
        slug:
          type: string
          minLength: 1
          description: Permanent. Left out, it is made of the name.
          maxLength: 100
          pattern: ^[a-z0-9]+([._-][a-z0-9]+)*$
        name:
          type: string
          minLength: 1
          description: A new one needs it.
          maxLength: 200
        summary:
          type: string
        aliases:
          type: array
          items:
            type: string
          description: Other names for it.
        id:
          type: string
          description: The same as `slug`.
          maxLength: 100
        designer:
          type: string
        publisher:
          type: string
        year:
          type:
          - integer
          - 'null'
          maximum: 9999
          minimum: -9999
        min_players:
          type:
          - integer
          - 'null'
          maximum: 100000
          minimum: 0
        max_players:
          type:
          - integer
          - 'null'
          maximum: 100000
          minimum: 0
        sources:
          type: array
          items:
            $ref: '#/components/schemas/CreditEditRequest'
        takes_questions:
          type: boolean
          description: Players can ask its judge.
        private:
          type: boolean
          description: Only a login, a token or a guest link shows it.
    PatchedLinkedEntryEditRequest:
      type: object
      description: A clarification (`title` asks, `text` answers) or a tip. Fields
        that are left out keep their values.
      properties:
        id:
          type: string
          description: Permanent, as `game:slug`. Left out, it is made of the words.
          maxLength: 201
        game:
          type: string
          description: The game's slug. A new entry needs it.
          maxLength: 100
        kind:
          type: string
          description: If given, it must be this route's kind.
        variant:
          type:
          - string
          - 'null'
          description: The slug of the variant or house rules that it belongs to.
        number:
          type: string
          maxLength: 60
        title:
          type: string
        text:
          type: string
        authority:
          enum:
          - rulebook
          - community
          - editorial
          - unknown
          type: string
          x-spec-enum-id: bc82d9452d2291a6
          description: |-
            A new entry is `editorial` unless this says otherwise.

            * `rulebook` - rulebook
            * `community` - community
            * `editorial` - editorial
            * `unknown` - unknown
        source:
          type: string
          description: The document that it comes from.
        page:
          type:
          - integer
          - 'null'
          maximum: 100000
          minimum: 1
        parent:
          type:
          - string
          - 'null'
          description: The id of the rule that it stands under.
        replaces:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 201
          description: The entries that it replaces under its variant. With no variant,
            it is an erratum.
          maxItems: 1000
        amends:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 201
          description: The entries on the same subject that it comes before. They
            stay in force.
          maxItems: 1000
        proposed:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 201
          description: What an import guessed that it amends. To decline a guess,
            leave it out.
          maxItems: 1000
        outdated:
          type: boolean
          description: False says that it still holds. Only an import sets it.
        date:
          type: string
          description: As 2024-03-05, 2024-03 or 2024. A new clarification gets today's.
        given_by:
          type: string
          description: Who gave this ruling.
          maxLength: 200
        asked:
          type: array
          items:
            type: string
            maxLength: 300
          description: 'The ways in which players ask for it: searched, and never
            rule text.'
          maxItems: 100
        rules:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 201
          description: The entries that it concerns.
          maxItems: 1000
    PatchedQuestionAnswerRequest:
      type: object
      description: Refuses unknown fields, which are most often misspelt ones.
      properties:
        answer:
          type: string
          description: The id of the entry that answers it.
          maxLength: 201
    PatchedRuleEditRequest:
      type: object
      description: A rule. Fields that are left out keep their values.
      properties:
        id:
          type: string
          description: Permanent, as `game:slug`. Left out, it is made of the words.
          maxLength: 201
        game:
          type: string
          description: The game's slug. A new entry needs it.
          maxLength: 100
        kind:
          type: string
          description: If given, it must be this route's kind.
        variant:
          type:
          - string
          - 'null'
          description: The slug of the variant or house rules that it belongs to.
        number:
          type: string
          maxLength: 60
        title:
          type: string
        text:
          type: string
        authority:
          enum:
          - rulebook
          - community
          - editorial
          - unknown
          type: string
          x-spec-enum-id: bc82d9452d2291a6
          description: |-
            A new entry is `editorial` unless this says otherwise.

            * `rulebook` - rulebook
            * `community` - community
            * `editorial` - editorial
            * `unknown` - unknown
        source:
          type: string
          description: The document that it comes from.
        page:
          type:
          - integer
          - 'null'
          maximum: 100000
          minimum: 1
        parent:
          type:
          - string
          - 'null'
          description: The id of the rule that it stands under.
        replaces:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 201
          description: The entries that it replaces under its variant. With no variant,
            it is an erratum.
          maxItems: 1000
        amends:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 201
          description: The entries on the same subject that it comes before. They
            stay in force.
          maxItems: 1000
        proposed:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 201
          description: What an import guessed that it amends. To decline a guess,
            leave it out.
          maxItems: 1000
        outdated:
          type: boolean
          description: False says that it still holds. Only an import sets it.
        date:
          type: string
          description: As 2024-03-05, 2024-03 or 2024. A new clarification gets today's.
        given_by:
          type: string
          description: Who gave this ruling.
          maxLength: 200
        asked:
          type: array
          items:
            type: string
            maxLength: 300
          description: 'The ways in which players ask for it: searched, and never
            rule text.'
          maxItems: 100
        see:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 201
          description: Its cross-references.
          maxItems: 1000
    PatchedScoringTableEditRequest:
      type: object
      description: A table. Fields that are left out keep their values.
      properties:
        id:
          type: string
          description: Permanent, as `game:slug`. Left out, it is made of the words.
          maxLength: 201
        game:
          type: string
          description: The game's slug. A new entry needs it.
          maxLength: 100
        kind:
          type: string
          description: If given, it must be this route's kind.
        variant:
          type:
          - string
          - 'null'
          description: The slug of the variant or house rules that it belongs to.
        number:
          type: string
          maxLength: 60
        title:
          type: string
        text:
          type: string
          description: Stands for `note` when that is left out, and is otherwise ignored.
        authority:
          enum:
          - rulebook
          - community
          - editorial
          - unknown
          type: string
          x-spec-enum-id: bc82d9452d2291a6
          description: |-
            A new entry is `editorial` unless this says otherwise.

            * `rulebook` - rulebook
            * `community` - community
            * `editorial` - editorial
            * `unknown` - unknown
        source:
          type: string
          description: The document that it comes from.
        page:
          type:
          - integer
          - 'null'
          maximum: 100000
          minimum: 1
        parent:
          type:
          - string
          - 'null'
          description: The id of the rule that it stands under.
        replaces:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 201
          description: The entries that it replaces under its variant. With no variant,
            it is an erratum.
          maxItems: 1000
        amends:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 201
          description: The entries on the same subject that it comes before. They
            stay in force.
          maxItems: 1000
        proposed:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 201
          description: What an import guessed that it amends. To decline a guess,
            leave it out.
          maxItems: 1000
        outdated:
          type: boolean
          description: False says that it still holds. Only an import sets it.
        date:
          type: string
          description: As 2024-03-05, 2024-03 or 2024. A new clarification gets today's.
        given_by:
          type: string
          description: Who gave this ruling.
          maxLength: 200
        asked:
          type: array
          items:
            type: string
            maxLength: 300
          description: 'The ways in which players ask for it: searched, and never
            rule text.'
          maxItems: 100
        rules:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 201
          description: The entries that it concerns.
          maxItems: 1000
        note:
          type: string
        columns:
          type: array
          items:
            $ref: '#/components/schemas/ColumnEditRequest'
        rows:
          type: array
          items:
            type: object
            additionalProperties:
              type:
              - string
              - number
              - boolean
              - 'null'
    PatchedTermEditRequest:
      type: object
      description: A glossary word (`title`) and its meaning (`text`). Fields that
        are left out keep their values.
      properties:
        id:
          type: string
          description: Permanent, as `game:slug`. Left out, it is made of the words.
          maxLength: 201
        game:
          type: string
          description: The game's slug. A new entry needs it.
          maxLength: 100
        kind:
          type: string
          description: If given, it must be this route's kind.
        variant:
          type:
          - string
          - 'null'
          description: The slug of the variant or house rules that it belongs to.
        number:
          type: string
          maxLength: 60
        title:
          type: string
        text:
          type: string
        authority:
          enum:
          - rulebook
          - community
          - editorial
          - unknown
          type: string
          x-spec-enum-id: bc82d9452d2291a6
          description: |-
            A new entry is `editorial` unless this says otherwise.

            * `rulebook` - rulebook
            * `community` - community
            * `editorial` - editorial
            * `unknown` - unknown
        source:
          type: string
          description: The document that it comes from.
        page:
          type:
          - integer
          - 'null'
          maximum: 100000
          minimum: 1
        parent:
          type:
          - string
          - 'null'
          description: The id of the rule that it stands under.
        replaces:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 201
          description: The entries that it replaces under its variant. With no variant,
            it is an erratum.
          maxItems: 1000
        amends:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 201
          description: The entries on the same subject that it comes before. They
            stay in force.
          maxItems: 1000
        proposed:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 201
          description: What an import guessed that it amends. To decline a guess,
            leave it out.
          maxItems: 1000
        outdated:
          type: boolean
          description: False says that it still holds. Only an import sets it.
        date:
          type: string
          description: As 2024-03-05, 2024-03 or 2024. A new clarification gets today's.
        given_by:
          type: string
          description: Who gave this ruling.
          maxLength: 200
        asked:
          type: array
          items:
            type: string
            maxLength: 300
          description: 'The ways in which players ask for it: searched, and never
            rule text.'
          maxItems: 100
        rules:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 201
          description: The entries that it concerns.
          maxItems: 1000
        aliases:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
          description: Other words for it, by language code.
        attributes:
          type: object
          additionalProperties:
            type: string
          description: A card's other facts.
    PatchedVariantEditRequest:
      type: object
      description: A variant, or house rules. Fields that are left out keep their
        values.
      properties:
        slug:
          type: string
          minLength: 1
          description: Permanent. Left out, it is made of the name.
          maxLength: 100
          pattern: ^[a-z0-9]+([._-][a-z0-9]+)*$
        name:
          type: string
          minLength: 1
          description: A new one needs it.
          maxLength: 200
        summary:
          type: string
        aliases:
          type: array
          items:
            type: string
          description: Other names for it.
        author:
          type: string
        kind:
          enum:
          - variant
          - expansion
          - house-rules
          type: string
          x-spec-enum-id: 343a99e37fb1df39
          description: |-
            A new one is `house-rules`.

            * `variant` - variant
            * `expansion` - expansion
            * `house-rules` - house-rules
        based_on:
          type:
          - string
          - 'null'
          minLength: 1
          description: The slug of the variant that it builds on.
        options:
          type: object
          additionalProperties:
            type: string
          description: Engine options that it presets.
    PlayerScore:
      properties:
        player:
          type: integer
        total:
          description: The sum of the lines. It is incomplete while `missing` asks
            for points.
          type: integer
        lines:
          items:
            $ref: '#/components/schemas/ScoreLine'
          type: array
      required:
      - player
      - total
      - lines
      type: object
    Printed:
      type: object
      properties:
        title:
          type: string
        text:
          type: string
      required:
      - text
      - title
    Problem:
      type: object
      description: An error, as RFC 9457 describes.
      required:
      - type
      - title
      - status
      - detail
      - errors
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
          description: The cause, and the likely intent of a near miss.
        errors:
          type: array
          items:
            $ref: '#/components/schemas/FieldProblem'
    Question:
      type: object
      description: A player's question. Its `key` cannot be guessed, so only the player
        and the judge have its link.
      properties:
        key:
          type: string
        game:
          type: string
        q:
          type:
          - string
          - 'null'
          readOnly: true
          description: Null, except to an editor, until it is answered.
        variant:
          type: string
          description: The variants that were in play, separated by commas.
        created:
          type: string
          format: date-time
        answered:
          type:
          - string
          - 'null'
          format: date-time
        answer:
          type:
          - string
          - 'null'
          readOnly: true
          description: The id of the entry that answers it.
        link:
          type: string
          readOnly: true
          description: The path of the page that will show the answer.
      required:
      - answer
      - answered
      - created
      - game
      - key
      - link
      - q
      - variant
    QuotedRule:
      type: object
      description: The stored entry that a ruling rests on.
      properties:
        id:
          type: string
        kind:
          enum:
          - rule
          - clarification
          - scoring-table
          - term
          - tip
          type: string
          description: |-
            * `rule` - rule
            * `clarification` - clarification
            * `scoring-table` - scoring-table
            * `term` - term
            * `tip` - tip
          x-spec-enum-id: 4959d2bc65ee4e61
        variant:
          type:
          - string
          - 'null'
        number:
          type: string
        title:
          type: string
        text:
          type: string
        authority:
          enum:
          - rulebook
          - community
          - editorial
          - unknown
          type: string
          description: |-
            * `rulebook` - rulebook
            * `community` - community
            * `editorial` - editorial
            * `unknown` - unknown
          x-spec-enum-id: bc82d9452d2291a6
        label:
          type: string
          description: Whose word it is, as a player should be told.
        source:
          type: string
        url:
          type: string
      required:
      - authority
      - id
      - kind
      - label
      - number
      - source
      - text
      - title
      - url
      - variant
    ReportedLink:
      type: object
      description: From an entry to a rule, each with its first words.
      properties:
        id:
          type: string
        title:
          type: string
        rule:
          type: string
          description: The rule's id.
        rule_title:
          type: string
      required:
      - id
      - rule
      - rule_title
      - title
    RestoreRequest:
      type: object
      description: Refuses unknown fields, which are most often misspelt ones.
      properties:
        version:
          type: integer
          maximum: 9007199254740992
          minimum: 1
          format: int64
          description: From its history. Left out, undo its deletion.
    Rollback:
      type: object
      properties:
        game:
          type: string
        dry_run:
          type: boolean
        edition:
          type: integer
          description: The number of the edition that the rollback is.
        undone:
          type: array
          items:
            $ref: '#/components/schemas/Edition'
        summary:
          type: string
        game_removed:
          type: boolean
          description: The import had made the game, so the game is gone.
        notes:
          type: array
          items:
            type: string
          description: What was done about edits made since.
        changes:
          $ref: '#/components/schemas/ChangeLists'
      required:
      - changes
      - dry_run
      - edition
      - game
      - game_removed
      - notes
      - summary
      - undone
    RollbackOptionsRequest:
      type: object
      description: Refuses unknown fields, which are most often misspelt ones.
      properties:
        to:
          type: integer
          maximum: 1000000000
          minimum: 0
          description: Undo every import after this edition.
        dry_run:
          type: boolean
          default: false
          description: Report what would change; store nothing.
    Rule:
      type: object
      properties:
        id:
          type: string
          readOnly: true
          description: Permanent, as `game:slug`.
        game:
          type: string
          readOnly: true
        variant:
          type:
          - string
          - 'null'
          readOnly: true
        kind:
          enum:
          - rule
          - clarification
          - scoring-table
          - term
          - tip
          type: string
          description: |-
            * `rule` - Rule
            * `clarification` - Clarification
            * `scoring-table` - Scoring Table
            * `term` - Term
            * `tip` - Tip
          x-spec-enum-id: 3c8c990ef7e4d408
          readOnly: true
        number:
          type: string
          readOnly: true
        title:
          type: string
          readOnly: true
        text:
          type: string
          readOnly: true
        authority:
          enum:
          - rulebook
          - community
          - editorial
          - unknown
          type: string
          description: |-
            * `rulebook` - From the published rules
            * `community` - From a community source
            * `editorial` - Our reading
            * `unknown` - Not known
          x-spec-enum-id: ed4fc2da810371e4
          readOnly: true
        source:
          type: string
          readOnly: true
          description: The document that it comes from.
        page:
          type:
          - integer
          - 'null'
          readOnly: true
          description: Its page in that document.
        parent:
          type:
          - string
          - 'null'
          readOnly: true
        replaces:
          type: array
          items:
            type: string
          readOnly: true
          description: The entries that it replaces under its variant.
        url:
          type: string
          readOnly: true
        date:
          type: string
          readOnly: true
          description: As 2024-03-05, 2024-03 or 2024, if known.
        given_by:
          type: string
          readOnly: true
          description: Who gave this ruling.
        asked:
          type: array
          items:
            type: string
          readOnly: true
          description: 'The ways in which players ask for it: searched, and never
            rule text.'
        outdated:
          type: boolean
          readOnly: true
          description: Whether its rule has changed since it was written.
        see:
          type: array
          items:
            type: string
          readOnly: true
          description: Its cross-references.
      required:
      - asked
      - authority
      - date
      - game
      - given_by
      - id
      - kind
      - number
      - outdated
      - page
      - parent
      - replaces
      - see
      - source
      - text
      - title
      - url
      - variant
    RuleDetail:
      type: object
      description: A rule, with its clarifications.
      properties:
        id:
          type: string
          readOnly: true
          description: Permanent, as `game:slug`.
        game:
          type: string
          readOnly: true
        variant:
          type:
          - string
          - 'null'
          readOnly: true
        kind:
          enum:
          - rule
          - clarification
          - scoring-table
          - term
          - tip
          type: string
          description: |-
            * `rule` - Rule
            * `clarification` - Clarification
            * `scoring-table` - Scoring Table
            * `term` - Term
            * `tip` - Tip
          x-spec-enum-id: 3c8c990ef7e4d408
          readOnly: true
        number:
          type: string
          readOnly: true
        title:
          type: string
          readOnly: true
        text:
          type: string
          readOnly: true
        authority:
          enum:
          - rulebook
          - community
          - editorial
          - unknown
          type: string
          description: |-
            * `rulebook` - From the published rules
            * `community` - From a community source
            * `editorial` - Our reading
            * `unknown` - Not known
          x-spec-enum-id: ed4fc2da810371e4
          readOnly: true
        source:
          type: string
          readOnly: true
          description: The document that it comes from.
        page:
          type:
          - integer
          - 'null'
          readOnly: true
          description: Its page in that document.
        parent:
          type:
          - string
          - 'null'
          readOnly: true
        replaces:
          type: array
          items:
            type: string
          readOnly: true
          description: The entries that it replaces under its variant.
        url:
          type: string
          readOnly: true
        date:
          type: string
          readOnly: true
          description: As 2024-03-05, 2024-03 or 2024, if known.
        given_by:
          type: string
          readOnly: true
          description: Who gave this ruling.
        asked:
          type: array
          items:
            type: string
          readOnly: true
          description: 'The ways in which players ask for it: searched, and never
            rule text.'
        outdated:
          type: boolean
          readOnly: true
          description: Whether its rule has changed since it was written.
        see:
          type: array
          items:
            type: string
          readOnly: true
          description: Its cross-references.
        children:
          type: array
          items:
            type: string
          readOnly: true
          description: The rules directly under it.
        checklists:
          type: array
          items:
            $ref: '#/components/schemas/OfferedChecklist'
          readOnly: true
        examples:
          type: array
          items:
            $ref: '#/components/schemas/OfferedExample'
          readOnly: true
          description: Those that illustrate it.
        amends:
          type: array
          items:
            type: string
          readOnly: true
          description: The entries on the same subject that it comes before. They
            stay in force.
        proposed:
          type: array
          items:
            type: string
          readOnly: true
          description: What an import guessed that it amends, for an editor to settle.
        replaced_by:
          type: array
          items:
            type: string
          readOnly: true
          description: The errata and the variants' entries that replace it.
        notice:
          oneOf:
          - $ref: '#/components/schemas/Notice'
          - type: 'null'
          readOnly: true
          description: As it stands under `variant`, or else its own.
        printed:
          oneOf:
          - $ref: '#/components/schemas/Printed'
          - type: 'null'
          readOnly: true
          description: Its wording before it was edited.
        page_image:
          type:
          - string
          - 'null'
          readOnly: true
          description: For an entry from a PDF, the path of a picture of its page.
        ocr:
          type: boolean
        clarifications:
          type: array
          items:
            $ref: '#/components/schemas/Ruling'
          readOnly: true
          description: The rulings on it.
      required:
      - amends
      - asked
      - authority
      - checklists
      - children
      - clarifications
      - date
      - examples
      - game
      - given_by
      - id
      - kind
      - notice
      - number
      - outdated
      - page
      - page_image
      - parent
      - printed
      - proposed
      - replaced_by
      - replaces
      - see
      - source
      - text
      - title
      - url
      - variant
    RuleEditRequest:
      type: object
      description: A rule. Fields that are left out keep their values.
      properties:
        id:
          type: string
          description: Permanent, as `game:slug`. Left out, it is made of the words.
          maxLength: 201
        game:
          type: string
          description: The game's slug. A new entry needs it.
          maxLength: 100
        kind:
          type: string
          description: If given, it must be this route's kind.
        variant:
          type:
          - string
          - 'null'
          description: The slug of the variant or house rules that it belongs to.
        number:
          type: string
          maxLength: 60
        title:
          type: string
        text:
          type: string
        authority:
          enum:
          - rulebook
          - community
          - editorial
          - unknown
          type: string
          x-spec-enum-id: bc82d9452d2291a6
          description: |-
            A new entry is `editorial` unless this says otherwise.

            * `rulebook` - rulebook
            * `community` - community
            * `editorial` - editorial
            * `unknown` - unknown
        source:
          type: string
          description: The document that it comes from.
        page:
          type:
          - integer
          - 'null'
          maximum: 100000
          minimum: 1
        parent:
          type:
          - string
          - 'null'
          description: The id of the rule that it stands under.
        replaces:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 201
          description: The entries that it replaces under its variant. With no variant,
            it is an erratum.
          maxItems: 1000
        amends:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 201
          description: The entries on the same subject that it comes before. They
            stay in force.
          maxItems: 1000
        proposed:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 201
          description: What an import guessed that it amends. To decline a guess,
            leave it out.
          maxItems: 1000
        outdated:
          type: boolean
          description: False says that it still holds. Only an import sets it.
        date:
          type: string
          description: As 2024-03-05, 2024-03 or 2024. A new clarification gets today's.
        given_by:
          type: string
          description: Who gave this ruling.
          maxLength: 200
        asked:
          type: array
          items:
            type: string
            maxLength: 300
          description: 'The ways in which players ask for it: searched, and never
            rule text.'
          maxItems: 100
        see:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 201
          description: Its cross-references.
          maxItems: 1000
    Rulebook:
      type: object
      description: Everything in force in the base game or under some variants.
      properties:
        game:
          type: string
        variant:
          type:
          - string
          - 'null'
          description: The variants in play, separated by commas.
        rules:
          type: array
          items:
            $ref: '#/components/schemas/RulebookRule'
          description: The top of the tree.
        clarifications:
          type: array
          items:
            $ref: '#/components/schemas/RulebookEntry'
        scoring_tables:
          type: array
          items:
            $ref: '#/components/schemas/RulebookEntry'
        terms:
          type: array
          items:
            $ref: '#/components/schemas/RulebookEntry'
        tips:
          type: array
          items:
            $ref: '#/components/schemas/RulebookEntry'
      required:
      - clarifications
      - game
      - rules
      - scoring_tables
      - terms
      - tips
      - variant
    RulebookEntry:
      type: object
      properties:
        id:
          type: string
        variant:
          type:
          - string
          - 'null'
        number:
          type: string
        title:
          type: string
        text:
          type: string
        authority:
          enum:
          - rulebook
          - community
          - editorial
          - unknown
          type: string
          description: |-
            * `rulebook` - rulebook
            * `community` - community
            * `editorial` - editorial
            * `unknown` - unknown
          x-spec-enum-id: bc82d9452d2291a6
        source:
          type: string
        page:
          type:
          - integer
          - 'null'
        see:
          type: array
          items:
            type: string
        replaces:
          type: array
          items:
            type: string
        url:
          type: string
        date:
          type: string
        given_by:
          type: string
        notice:
          oneOf:
          - $ref: '#/components/schemas/Notice'
          - type: 'null'
      required:
      - authority
      - date
      - given_by
      - id
      - notice
      - number
      - page
      - replaces
      - see
      - source
      - text
      - title
      - url
      - variant
    RulebookRule:
      type: object
      properties:
        id:
          type: string
        variant:
          type:
          - string
          - 'null'
        number:
          type: string
        title:
          type: string
        text:
          type: string
        authority:
          enum:
          - rulebook
          - community
          - editorial
          - unknown
          type: string
          description: |-
            * `rulebook` - rulebook
            * `community` - community
            * `editorial` - editorial
            * `unknown` - unknown
          x-spec-enum-id: bc82d9452d2291a6
        source:
          type: string
        page:
          type:
          - integer
          - 'null'
        see:
          type: array
          items:
            type: string
        replaces:
          type: array
          items:
            type: string
        url:
          type: string
        date:
          type: string
        given_by:
          type: string
        notice:
          oneOf:
          - $ref: '#/components/schemas/Notice'
          - type: 'null'
        clarifications:
          type: array
          items:
            type: string
          readOnly: true
          description: Ids in the rulebook's `clarifications`.
        children:
          type: array
          items:
            $ref: '#/components/schemas/RulebookRule'
          readOnly: true
      required:
      - authority
      - children
      - clarifications
      - date
      - given_by
      - id
      - notice
      - number
      - page
      - replaces
      - see
      - source
      - text
      - title
      - url
      - variant
    Ruling:
      type: object
      description: A clarification within the detail of the entry that it concerns.
      properties:
        id:
          type: string
          readOnly: true
          description: Permanent, as `game:slug`.
        game:
          type: string
          readOnly: true
        variant:
          type:
          - string
          - 'null'
          readOnly: true
        kind:
          enum:
          - rule
          - clarification
          - scoring-table
          - term
          - tip
          type: string
          description: |-
            * `rule` - Rule
            * `clarification` - Clarification
            * `scoring-table` - Scoring Table
            * `term` - Term
            * `tip` - Tip
          x-spec-enum-id: 3c8c990ef7e4d408
          readOnly: true
        number:
          type: string
          readOnly: true
        title:
          type: string
          readOnly: true
        text:
          type: string
          readOnly: true
        authority:
          enum:
          - rulebook
          - community
          - editorial
          - unknown
          type: string
          description: |-
            * `rulebook` - From the published rules
            * `community` - From a community source
            * `editorial` - Our reading
            * `unknown` - Not known
          x-spec-enum-id: ed4fc2da810371e4
          readOnly: true
        source:
          type: string
          readOnly: true
          description: The document that it comes from.
        page:
          type:
          - integer
          - 'null'
          readOnly: true
          description: Its page in that document.
        parent:
          type:
          - string
          - 'null'
          readOnly: true
        replaces:
          type: array
          items:
            type: string
          readOnly: true
          description: The entries that it replaces under its variant.
        url:
          type: string
          readOnly: true
        date:
          type: string
          readOnly: true
          description: As 2024-03-05, 2024-03 or 2024, if known.
        given_by:
          type: string
          readOnly: true
          description: Who gave this ruling.
        asked:
          type: array
          items:
            type: string
          readOnly: true
          description: 'The ways in which players ask for it: searched, and never
            rule text.'
        outdated:
          type: boolean
          readOnly: true
          description: Whether its rule has changed since it was written.
        rules:
          type: array
          items:
            type: string
          readOnly: true
          description: The entries that it concerns.
        notice:
          oneOf:
          - $ref: '#/components/schemas/Notice'
          - type: 'null'
          readOnly: true
      required:
      - asked
      - authority
      - date
      - game
      - given_by
      - id
      - kind
      - notice
      - number
      - outdated
      - page
      - parent
      - replaces
      - rules
      - source
      - text
      - title
      - url
      - variant
    ScoreDependency:
      description: Another reading of a disputed rule, under which the totals or the
        winners would differ.
      properties:
        option:
          type: string
        value:
          type: string
        totals:
          items:
            type: integer
          type: array
        winners:
          items:
            type: integer
          type: array
        rule:
          $ref: '#/components/schemas/QuotedRule'
      required:
      - option
      - value
      - totals
      - winners
      - rule
      type: object
    ScoreLine:
      properties:
        label:
          type: string
        points:
          type: integer
        rule:
          $ref: '#/components/schemas/QuotedRule'
      required:
      - label
      - points
      - rule
      type: object
    ScorepadEdit:
      additionalProperties: false
      description: The fields to write.
      properties:
        rule:
          anyOf:
          - maxLength: 100
            pattern: ^[a-z0-9]+([._-][a-z0-9]+)*$
            type: string
          - type: 'null'
          description: The rule that says who wins.
        lines:
          items:
            $ref: '#/components/schemas/ScorepadLine'
          maxItems: 60
          minItems: 1
          type: array
        tie_breaks:
          description: The lines whose entries decide a tie, in order. The higher
            entry wins unless it says otherwise.
          items:
            anyOf:
            - $ref: '#/components/schemas/ScorepadTieBreak'
            - type: string
          type: array
        lowest_wins:
          type: boolean
        rounds:
          anyOf:
          - maximum: 50
            minimum: 1
            type: integer
          - type: 'null'
          description: How many rounds a game has, if that is fixed.
        outdated:
          description: The cited entries that an edition has reworded since it was
            saved, each with a digest from before.
          patternProperties:
            ^[a-z0-9]+([._-][a-z0-9]+)*$:
              maxLength: 200
              type: string
          propertyNames:
            maxLength: 100
          type: object
        removed:
          description: The cited entries and variants that the game no longer has.
            An export lists them.
          items:
            maxLength: 100
            pattern: ^[a-z0-9]+([._-][a-z0-9]+)*$
            type: string
          type: array
      type: object
    ScorepadLine:
      additionalProperties: false
      description: With none of `points`, `per`, `table`, `most`, `fewest` and `bonus`,
        it is entered as points.
      properties:
        key:
          maxLength: 100
          pattern: ^\w+([.-]\w+)*$
          type: string
        label:
          maxLength: 200
          pattern: \S
          type: string
        help:
          maxLength: 500
          type: string
        rule:
          anyOf:
          - maxLength: 100
            pattern: ^[a-z0-9]+([._-][a-z0-9]+)*$
            type: string
          - type: 'null'
          description: By default its table, or else the pad's rule.
        variant:
          anyOf:
          - maxLength: 100
            pattern: ^[a-z0-9]+([._-][a-z0-9]+)*$
            type: string
          - type: 'null'
          description: The variant without which the line is left out.
        points:
          anyOf:
          - maximum: 1000000
            minimum: -1000000
            type: integer
          - type: 'null'
          description: What each `per` of the entry scores. It may be negative, or
            0 for a line that only breaks ties.
        per:
          anyOf:
          - maximum: 1000000
            minimum: 1
            type: integer
          - type: 'null'
        table:
          anyOf:
          - maxLength: 100
            pattern: ^[a-z0-9]+([._-][a-z0-9]+)*$
            type: string
          - type: 'null'
          description: A scoring table. The entry says how many there are of each
            row, by its first column.
        column:
          anyOf:
          - maxLength: 200
            pattern: \S
            type: string
          - type: 'null'
          description: The table's column that holds the points. By default `points`.
        look_up:
          description: The entry is one number or name, and scores the table's row
            that it matches.
          type: boolean
        most:
          anyOf:
          - maximum: 1000000
            minimum: -1000000
            type: integer
          - items:
              maximum: 1000000
              minimum: -1000000
              type: integer
            maxItems: 20
            minItems: 1
            type: array
          - type: 'null'
          description: The points for the highest entry, or for each place.
        fewest:
          anyOf:
          - maximum: 1000000
            minimum: -1000000
            type: integer
          - items:
              maximum: 1000000
              minimum: -1000000
              type: integer
            maxItems: 20
            minItems: 1
            type: array
          - type: 'null'
          description: The same for the lowest entry.
        ties:
          description: How tied players share the places of `most` or `fewest`.
          enum:
          - all
          - all-no-skip
          - split
          - split-up
          - next
          - none
          type: string
        at_least:
          anyOf:
          - maximum: 1000000
            minimum: -1000000
            type: integer
          - type: 'null'
          description: The entry needed to take any of those places.
        bonus:
          anyOf:
          - maximum: 1000000
            minimum: -1000000
            type: integer
          - type: 'null'
          description: The points for the one player whose entry is true.
        min:
          anyOf:
          - maximum: 1000000
            minimum: -1000000
            type: integer
          - type: 'null'
        max:
          anyOf:
          - maximum: 1000000
            minimum: -1000000
            type: integer
          - type: 'null'
          description: '`min` and `max` bound the entry, and so what a blank could
            be.'
        once:
          description: It is scored at the end, and not in each round.
          type: boolean
      required:
      - key
      - label
      type: object
    ScorepadLineInPlay:
      additionalProperties: false
      description: A line as it is filled in.
      properties:
        key:
          type: string
        label:
          type: string
        help:
          type: string
        kind:
          enum:
          - points
          - count
          - table
          - look-up
          - majority
          - bonus
          type: string
        min:
          type: integer
        max:
          type: integer
        once:
          type: boolean
        rows:
          items:
            $ref: '#/components/schemas/ScorepadTableRow'
          type: array
        takes_a_name:
          description: Whether a look-up's entry is a row's name, and not a number.
          type: boolean
        rule:
          anyOf:
          - $ref: '#/components/schemas/QuotedRule'
          - type: 'null'
      required:
      - key
      - label
      - help
      - kind
      - min
      - max
      - once
      - rows
      - takes_a_name
      - rule
      type: object
    ScorepadTableRow:
      additionalProperties: false
      properties:
        name:
          type: string
        points:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - name
      - points
      type: object
    ScorepadTieBreak:
      additionalProperties: false
      properties:
        line:
          maxLength: 100
          pattern: ^\w+([.-]\w+)*$
          type: string
        lowest_wins:
          type: boolean
      required:
      - line
      type: object
    Scores:
      description: Each player's points, line by line.
      properties:
        scores:
          items:
            $ref: '#/components/schemas/PlayerScore'
          type: array
        winners:
          description: Empty while a missing fact could change who wins.
          items:
            type: integer
          type: array
        summary:
          description: The result in a player's words, with any tie-break or medal.
          type: string
        missing:
          items:
            $ref: '#/components/schemas/Missing'
          type: array
        assumed:
          items:
            $ref: '#/components/schemas/Assumption'
          type: array
        depends_on:
          items:
            $ref: '#/components/schemas/ScoreDependency'
          type: array
      required:
      - scores
      - winners
      - summary
      - missing
      - assumed
      - depends_on
      type: object
    ScoringTable:
      type: object
      description: Typed rows, keyed by column.
      properties:
        id:
          type: string
          readOnly: true
          description: Permanent, as `game:slug`.
        game:
          type: string
          readOnly: true
        variant:
          type:
          - string
          - 'null'
          readOnly: true
        kind:
          enum:
          - rule
          - clarification
          - scoring-table
          - term
          - tip
          type: string
          description: |-
            * `rule` - Rule
            * `clarification` - Clarification
            * `scoring-table` - Scoring Table
            * `term` - Term
            * `tip` - Tip
          x-spec-enum-id: 3c8c990ef7e4d408
          readOnly: true
        number:
          type: string
          readOnly: true
        title:
          type: string
          readOnly: true
        text:
          type: string
          readOnly: true
          description: The note and rows in words.
        authority:
          enum:
          - rulebook
          - community
          - editorial
          - unknown
          type: string
          description: |-
            * `rulebook` - From the published rules
            * `community` - From a community source
            * `editorial` - Our reading
            * `unknown` - Not known
          x-spec-enum-id: ed4fc2da810371e4
          readOnly: true
        source:
          type: string
          readOnly: true
          description: The document that it comes from.
        page:
          type:
          - integer
          - 'null'
          readOnly: true
          description: Its page in that document.
        parent:
          type:
          - string
          - 'null'
          readOnly: true
        replaces:
          type: array
          items:
            type: string
          readOnly: true
          description: The entries that it replaces under its variant.
        url:
          type: string
          readOnly: true
        date:
          type: string
          readOnly: true
          description: As 2024-03-05, 2024-03 or 2024, if known.
        given_by:
          type: string
          readOnly: true
          description: Who gave this ruling.
        asked:
          type: array
          items:
            type: string
          readOnly: true
          description: 'The ways in which players ask for it: searched, and never
            rule text.'
        outdated:
          type: boolean
          readOnly: true
          description: Whether its rule has changed since it was written.
        rules:
          type: array
          items:
            type: string
          readOnly: true
          description: The entries that it concerns.
        note:
          type: string
          readOnly: true
        columns:
          type: array
          items:
            $ref: '#/components/schemas/Column'
          readOnly: true
        rows:
          type: array
          items:
            type: object
            additionalProperties:
              type:
              - string
              - number
              - boolean
              - 'null'
          readOnly: true
      required:
      - asked
      - authority
      - columns
      - date
      - game
      - given_by
      - id
      - kind
      - note
      - number
      - outdated
      - page
      - parent
      - replaces
      - rows
      - rules
      - source
      - text
      - title
      - url
      - variant
    ScoringTableDetail:
      type: object
      description: Typed rows, keyed by column.
      properties:
        id:
          type: string
          readOnly: true
          description: Permanent, as `game:slug`.
        game:
          type: string
          readOnly: true
        variant:
          type:
          - string
          - 'null'
          readOnly: true
        kind:
          enum:
          - rule
          - clarification
          - scoring-table
          - term
          - tip
          type: string
          description: |-
            * `rule` - Rule
            * `clarification` - Clarification
            * `scoring-table` - Scoring Table
            * `term` - Term
            * `tip` - Tip
          x-spec-enum-id: 3c8c990ef7e4d408
          readOnly: true
        number:
          type: string
          readOnly: true
        title:
          type: string
          readOnly: true
        text:
          type: string
          readOnly: true
          description: The note and rows in words.
        authority:
          enum:
          - rulebook
          - community
          - editorial
          - unknown
          type: string
          description: |-
            * `rulebook` - From the published rules
            * `community` - From a community source
            * `editorial` - Our reading
            * `unknown` - Not known
          x-spec-enum-id: ed4fc2da810371e4
          readOnly: true
        source:
          type: string
          readOnly: true
          description: The document that it comes from.
        page:
          type:
          - integer
          - 'null'
          readOnly: true
          description: Its page in that document.
        parent:
          type:
          - string
          - 'null'
          readOnly: true
        replaces:
          type: array
          items:
            type: string
          readOnly: true
          description: The entries that it replaces under its variant.
        url:
          type: string
          readOnly: true
        date:
          type: string
          readOnly: true
          description: As 2024-03-05, 2024-03 or 2024, if known.
        given_by:
          type: string
          readOnly: true
          description: Who gave this ruling.
        asked:
          type: array
          items:
            type: string
          readOnly: true
          description: 'The ways in which players ask for it: searched, and never
            rule text.'
        outdated:
          type: boolean
          readOnly: true
          description: Whether its rule has changed since it was written.
        rules:
          type: array
          items:
            type: string
          readOnly: true
          description: The entries that it concerns.
        note:
          type: string
          readOnly: true
        columns:
          type: array
          items:
            $ref: '#/components/schemas/Column'
          readOnly: true
        rows:
          type: array
          items:
            type: object
            additionalProperties:
              type:
              - string
              - number
              - boolean
              - 'null'
          readOnly: true
        checklists:
          type: array
          items:
            $ref: '#/components/schemas/OfferedChecklist'
          readOnly: true
        examples:
          type: array
          items:
            $ref: '#/components/schemas/OfferedExample'
          readOnly: true
          description: Those that illustrate it.
        amends:
          type: array
          items:
            type: string
          readOnly: true
          description: The entries on the same subject that it comes before. They
            stay in force.
        proposed:
          type: array
          items:
            type: string
          readOnly: true
          description: What an import guessed that it amends, for an editor to settle.
        replaced_by:
          type: array
          items:
            type: string
          readOnly: true
          description: The errata and the variants' entries that replace it.
        notice:
          oneOf:
          - $ref: '#/components/schemas/Notice'
          - type: 'null'
          readOnly: true
          description: As it stands under `variant`, or else its own.
        printed:
          oneOf:
          - $ref: '#/components/schemas/Printed'
          - type: 'null'
          readOnly: true
          description: Its wording before it was edited.
        page_image:
          type:
          - string
          - 'null'
          readOnly: true
          description: For an entry from a PDF, the path of a picture of its page.
        ocr:
          type: boolean
        clarifications:
          type: array
          items:
            $ref: '#/components/schemas/Ruling'
          readOnly: true
          description: The rulings on it.
      required:
      - amends
      - asked
      - authority
      - checklists
      - clarifications
      - columns
      - date
      - examples
      - game
      - given_by
      - id
      - kind
      - note
      - notice
      - number
      - outdated
      - page
      - page_image
      - parent
      - printed
      - proposed
      - replaced_by
      - replaces
      - rows
      - rules
      - source
      - text
      - title
      - url
      - variant
    ScoringTableEditRequest:
      type: object
      description: A table. Fields that are left out keep their values.
      properties:
        id:
          type: string
          description: Permanent, as `game:slug`. Left out, it is made of the words.
          maxLength: 201
        game:
          type: string
          description: The game's slug. A new entry needs it.
          maxLength: 100
        kind:
          type: string
          description: If given, it must be this route's kind.
        variant:
          type:
          - string
          - 'null'
          description: The slug of the variant or house rules that it belongs to.
        number:
          type: string
          maxLength: 60
        title:
          type: string
        text:
          type: string
          description: Stands for `note` when that is left out, and is otherwise ignored.
        authority:
          enum:
          - rulebook
          - community
          - editorial
          - unknown
          type: string
          x-spec-enum-id: bc82d9452d2291a6
          description: |-
            A new entry is `editorial` unless this says otherwise.

            * `rulebook` - rulebook
            * `community` - community
            * `editorial` - editorial
            * `unknown` - unknown
        source:
          type: string
          description: The document that it comes from.
        page:
          type:
          - integer
          - 'null'
          maximum: 100000
          minimum: 1
        parent:
          type:
          - string
          - 'null'
          description: The id of the rule that it stands under.
        replaces:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 201
          description: The entries that it replaces under its variant. With no variant,
            it is an erratum.
          maxItems: 1000
        amends:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 201
          description: The entries on the same subject that it comes before. They
            stay in force.
          maxItems: 1000
        proposed:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 201
          description: What an import guessed that it amends. To decline a guess,
            leave it out.
          maxItems: 1000
        outdated:
          type: boolean
          description: False says that it still holds. Only an import sets it.
        date:
          type: string
          description: As 2024-03-05, 2024-03 or 2024. A new clarification gets today's.
        given_by:
          type: string
          description: Who gave this ruling.
          maxLength: 200
        asked:
          type: array
          items:
            type: string
            maxLength: 300
          description: 'The ways in which players ask for it: searched, and never
            rule text.'
          maxItems: 100
        rules:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 201
          description: The entries that it concerns.
          maxItems: 1000
        note:
          type: string
        columns:
          type: array
          items:
            $ref: '#/components/schemas/ColumnEditRequest'
        rows:
          type: array
          items:
            type: object
            additionalProperties:
              type:
              - string
              - number
              - boolean
              - 'null'
    SearchResults:
      properties:
        query:
          type: string
        corrected:
          anyOf:
          - type: string
          - type: 'null'
          description: The question with its typos mended, if it had any.
        confident:
          description: True when the first excerpt probably is the answer.
          type: boolean
        outcome:
          description: '`answer` when confident; `nothing` when no entry seems to
            be on the subject; otherwise `closest`, and the answer may well be among
            the results.'
          enum:
          - answer
          - closest
          - nothing
          type: string
        mode:
          description: The ranking that really ran.
          enum:
          - best
          - words
          type: string
        results:
          items:
            $ref: '#/components/schemas/Hit'
          type: array
      required:
      - query
      - corrected
      - confident
      - outcome
      - mode
      - results
      type: object
    Span:
      type: object
      description: A run of words. The spans that are not `removed` join into the
        new wording.
      properties:
        op:
          enum:
          - same
          - removed
          - added
          type: string
          description: |-
            * `same` - same
            * `removed` - removed
            * `added` - added
          x-spec-enum-id: 9eb4facf2dff8291
        text:
          type: string
      required:
      - op
      - text
    StoredChecklist:
      additionalProperties: false
      description: The questions that a judge would ask about one kind of move, each
        tied to its rule.
      properties:
        id:
          maxLength: 100
          pattern: ^[a-z0-9]+([._-][a-z0-9]+)*$
          type: string
        title:
          maxLength: 200
          pattern: \S
          type: string
        summary:
          description: What kind of move it judges.
          maxLength: 500
          type: string
        variant:
          anyOf:
          - maxLength: 100
            pattern: ^[a-z0-9]+([._-][a-z0-9]+)*$
            type: string
          - type: 'null'
        replaces:
          description: The checklists that this one stands in for while its variant
            is in play.
          items:
            maxLength: 100
            pattern: ^[a-z0-9]+([._-][a-z0-9]+)*$
            type: string
          maxItems: 50
          type: array
        see:
          description: Further entries for which a search offers it.
          items:
            maxLength: 100
            pattern: ^[a-z0-9]+([._-][a-z0-9]+)*$
            type: string
          maxItems: 50
          type: array
        legal:
          description: The summary of a legal verdict, if not "The move is legal.".
          maxLength: 500
          type: string
        options:
          items:
            $ref: '#/components/schemas/ChecklistOption'
          maxItems: 20
          type: array
        questions:
          items:
            $ref: '#/components/schemas/ChecklistQuestion'
          maxItems: 50
          type: array
        checks:
          items:
            $ref: '#/components/schemas/ChecklistCheck'
          maxItems: 50
          type: array
        effects:
          items:
            $ref: '#/components/schemas/ChecklistEffect'
          maxItems: 50
          type: array
        outdated:
          description: The cited entries that an edition has reworded since it was
            saved, each with a digest from before.
          patternProperties:
            ^[a-z0-9]+([._-][a-z0-9]+)*$:
              maxLength: 200
              type: string
          propertyNames:
            maxLength: 100
          type: object
        removed:
          description: The cited entries and variants that the game no longer has.
            An export lists them.
          items:
            maxLength: 100
            pattern: ^[a-z0-9]+([._-][a-z0-9]+)*$
            type: string
          type: array
        url:
          type: string
      required:
      - id
      - title
      - questions
      - url
      type: object
    StoredScorepad:
      additionalProperties: false
      description: The lines on which a game is scored.
      properties:
        rule:
          anyOf:
          - maxLength: 100
            pattern: ^[a-z0-9]+([._-][a-z0-9]+)*$
            type: string
          - type: 'null'
          description: The rule that says who wins.
        lines:
          items:
            $ref: '#/components/schemas/ScorepadLine'
          maxItems: 60
          minItems: 1
          type: array
        tie_breaks:
          description: The lines whose entries decide a tie, in order. The higher
            entry wins unless it says otherwise.
          items:
            anyOf:
            - $ref: '#/components/schemas/ScorepadTieBreak'
            - type: string
          type: array
        lowest_wins:
          type: boolean
        rounds:
          anyOf:
          - maximum: 50
            minimum: 1
            type: integer
          - type: 'null'
          description: How many rounds a game has, if that is fixed.
        outdated:
          description: The cited entries that an edition has reworded since it was
            saved, each with a digest from before.
          patternProperties:
            ^[a-z0-9]+([._-][a-z0-9]+)*$:
              maxLength: 200
              type: string
          propertyNames:
            maxLength: 100
          type: object
        removed:
          description: The cited entries and variants that the game no longer has.
            An export lists them.
          items:
            maxLength: 100
            pattern: ^[a-z0-9]+([._-][a-z0-9]+)*$
            type: string
          type: array
        in_play:
          description: The lines that are scored with the variants asked for, with
            the rules and tables in force.
          items:
            $ref: '#/components/schemas/ScorepadLineInPlay'
          type: array
      required:
      - lines
      - in_play
      type: object
    Suggestion:
      properties:
        text:
          description: What to put in the search box.
          type: string
        id:
          anyOf:
          - type: string
          - type: 'null'
          description: The entry with this title; null for a completed word.
        game:
          anyOf:
          - type: string
          - type: 'null'
        kind:
          anyOf:
          - enum:
            - rule
            - clarification
            - scoring-table
            - term
            - tip
            type: string
          - type: 'null'
        url:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - text
      - id
      - game
      - kind
      - url
      type: object
    Suggestions:
      properties:
        query:
          type: string
        results:
          items:
            $ref: '#/components/schemas/Suggestion'
          type: array
      required:
      - query
      - results
      type: object
    TaluvaBuild:
      additionalProperties: false
      description: Put up one hut, temple or tower.
      properties:
        type:
          description: The kind of building.
          enum:
          - hut
          - temple
          - tower
          type: string
        at:
          description: Where it goes.
          maxItems: 2
          minItems: 2
          type: array
          items:
            maximum: 1000
            minimum: -1000
            type: integer
      required:
      - type
      - at
      type: object
    TaluvaBuilding:
      additionalProperties: false
      description: What stands on a hex. In the base game, a hut stands for as many
        huts as the hex's level.
      properties:
        kind:
          description: The kind of building.
          enum:
          - hut
          - temple
          - tower
          type: string
        owner:
          description: Its player, counted from 0.
          exclusiveMaximum: 4
          minimum: 0
          type: integer
      required:
      - kind
      - owner
      type: object
    TaluvaBuilt:
      additionalProperties: false
      description: How many pieces one player has built so far. A kind that is left
        out is counted on the board.
      properties:
        hut:
          description: Huts built, buried ones included.
          maximum: 600
          minimum: 0
          type: integer
        temple:
          description: Temples built.
          maximum: 600
          minimum: 0
          type: integer
        tower:
          description: Towers built.
          maximum: 600
          minimum: 0
          type: integer
      type: object
    TaluvaDiagramRequest:
      additionalProperties: false
      properties:
        variant:
          anyOf:
          - type: string
          - type: 'null'
          description: A variant's slug, house rules included. Leave it out for the
            base game.
        options:
          anyOf:
          - $ref: '#/components/schemas/TaluvaOptions'
          - type: 'null'
          description: The table's choice for each disputed reading.
        names:
          anyOf:
          - items:
              anyOf:
              - maxLength: 40
                type: string
              - type: 'null'
            maxItems: 20
            type: array
          - type: 'null'
          description: The players' names in seat order, for the reply's sentences.
            A blank one reads as "Player 2".
        position:
          $ref: '#/components/schemas/TaluvaPosition'
        move:
          anyOf:
          - discriminator:
              mapping:
                expand: '#/components/schemas/TaluvaExpand'
                hut: '#/components/schemas/TaluvaBuild'
                pass: '#/components/schemas/TaluvaPass'
                place: '#/components/schemas/TaluvaPlace'
                temple: '#/components/schemas/TaluvaBuild'
                tower: '#/components/schemas/TaluvaBuild'
              propertyName: type
            oneOf:
            - $ref: '#/components/schemas/TaluvaPlace'
            - $ref: '#/components/schemas/TaluvaBuild'
            - $ref: '#/components/schemas/TaluvaExpand'
            - $ref: '#/components/schemas/TaluvaPass'
          - type: 'null'
      required:
      - position
      type: object
    TaluvaExpand:
      additionalProperties: false
      description: Put huts on every free hex of one terrain around a settlement.
        Base game only.
      properties:
        type:
          const: expand
          description: The kind of move.
          type: string
        settlement:
          description: Any hex of the settlement.
          maxItems: 2
          minItems: 2
          type: array
          items:
            maximum: 1000
            minimum: -1000
            type: integer
        terrain:
          description: The terrain to fill.
          enum:
          - jungle
          - clearing
          - sand
          - rock
          - lake
          - volcano
          type: string
        hexes:
          anyOf:
          - items:
              maxItems: 2
              minItems: 2
              type: array
              items:
                maximum: 1000
                minimum: -1000
                type: integer
            maxItems: 600
            type: array
          - type: 'null'
          description: The hexes that get huts. Left out, the referee works them out.
      required:
      - type
      - settlement
      - terrain
      type: object
    TaluvaGiven:
      additionalProperties: false
      description: What the player drew.
      properties:
        tile:
          anyOf:
          - items:
              enum:
              - jungle
              - clearing
              - sand
              - rock
              - lake
              type: string
            maxItems: 2
            minItems: 2
            type: array
          - type: 'null'
          description: The two terrains of the tile to lay.
      type: object
    TaluvaIslandHex:
      additionalProperties: false
      description: The top hex of one stack.
      properties:
        at:
          description: Axial coordinates, `[q, r]`.
          maxItems: 2
          minItems: 2
          type: array
          items:
            maximum: 1000
            minimum: -1000
            type: integer
        terrain:
          description: What the hex shows.
          enum:
          - jungle
          - clearing
          - sand
          - rock
          - lake
          - volcano
          type: string
        level:
          description: How many tiles are stacked here; 1 is on the table.
          maximum: 200
          minimum: 1
          type: integer
        building:
          anyOf:
          - $ref: '#/components/schemas/TaluvaBuilding'
          - type: 'null'
          description: What stands here, if anything.
        direction:
          anyOf:
          - maximum: 5
            minimum: 0
            type: integer
          - type: 'null'
          description: 'For a volcano: its tile''s terrains lie in this direction
            and the next.'
      required:
      - at
      - terrain
      type: object
    TaluvaLegalMoves:
      description: The moves open to the player.
      properties:
        moves:
          items:
            discriminator:
              mapping:
                expand: '#/components/schemas/TaluvaExpand'
                hut: '#/components/schemas/TaluvaBuild'
                pass: '#/components/schemas/TaluvaPass'
                place: '#/components/schemas/TaluvaPlace'
                temple: '#/components/schemas/TaluvaBuild'
                tower: '#/components/schemas/TaluvaBuild'
              propertyName: type
            oneOf:
            - $ref: '#/components/schemas/TaluvaPlace'
            - $ref: '#/components/schemas/TaluvaBuild'
            - $ref: '#/components/schemas/TaluvaExpand'
            - $ref: '#/components/schemas/TaluvaPass'
          type: array
        missing:
          description: Facts without which the list may be incomplete.
          items:
            $ref: '#/components/schemas/Missing'
          type: array
        assumed:
          items:
            $ref: '#/components/schemas/Assumption'
          type: array
      required:
      - moves
      - missing
      - assumed
      type: object
    TaluvaLegalMovesRequest:
      additionalProperties: false
      properties:
        variant:
          anyOf:
          - type: string
          - type: 'null'
          description: A variant's slug, house rules included. Leave it out for the
            base game.
        options:
          anyOf:
          - $ref: '#/components/schemas/TaluvaOptions'
          - type: 'null'
          description: The table's choice for each disputed reading.
        names:
          anyOf:
          - items:
              anyOf:
              - maxLength: 40
                type: string
              - type: 'null'
            maxItems: 20
            type: array
          - type: 'null'
          description: The players' names in seat order, for the reply's sentences.
            A blank one reads as "Player 2".
        position:
          $ref: '#/components/schemas/TaluvaPosition'
        given:
          anyOf:
          - $ref: '#/components/schemas/TaluvaGiven'
          - type: 'null'
      required:
      - position
      type: object
    TaluvaOptions:
      type: object
      properties:
        hut-beside-own-settlement:
          type: string
          enum:
          - forbidden
          - allowed
          description: May a single hut go next to your own settlement? The default
            is `forbidden`.
        last-player-standing:
          type: string
          enum:
          - wins
          - plays-on
          description: What happens when only one player is left? The default is `wins`.
        temple-or-tower-between-settlements:
          type: string
          enum:
          - allowed
          - forbidden
          description: May a temple or tower join a settlement that lacks one to a
            settlement that has one? The default is `allowed`.
        build-site:
          type: string
          enum:
          - new-tile
          - anywhere
          description: Where may you build? The default is `new-tile`.
        quota-huts:
          type: string
          enum:
          - on-board
          - ever-built
          - in-supply
          description: Which huts count towards a temple or tower? The default is
            `on-board`.
        quota-shared:
          type: string
          enum:
          - separate
          - shared
          description: Can the same huts count for both a temple and a tower? The
            default is `separate`.
        fallback-trigger:
          type: string
          enum:
          - no-ground-place
          - no-place-at-all
          description: When may a tile go on the table away from every volcano? The
            default is `no-ground-place`.
        stack-support:
          type: string
          enum:
          - two-or-three
          - exactly-two
          description: On how many tiles may a stacked tile rest? The default is `two-or-three`.
        terrain-names:
          type: string
          enum:
          - clearing-only
          - rock-too
          description: Does rock count as field, so that you may build on it? The
            default is `clearing-only`.
        cover-two-huts:
          type: string
          enum:
          - any-player
          - opponents-only
          description: Whose pair of huts is safe from one tile? The default is `any-player`.
        covered-huts:
          type: string
          enum:
          - lost
          - keep-point
          - return-to-supply
          description: What becomes of a buried hut? The default is `lost`.
        lake-count:
          type: string
          enum:
          - each-hex
          - connected
          description: What counts as one lake? The default is `each-hex`.
        last-turn-build:
          type: string
          enum:
          - allowed
          - forbidden
          description: May you build after laying the last tile? The default is `allowed`.
      additionalProperties: false
    TaluvaPass:
      additionalProperties: false
      description: Build nothing this turn.
      properties:
        type:
          const: pass
          description: The kind of move.
          type: string
      required:
      - type
      type: object
    TaluvaPlace:
      additionalProperties: false
      description: Lay the tile, on the table or on top of the island.
      properties:
        type:
          const: place
          description: The kind of move.
          type: string
        volcano:
          description: Where the tile's volcano goes.
          maxItems: 2
          minItems: 2
          type: array
          items:
            maximum: 1000
            minimum: -1000
            type: integer
        direction:
          description: The first terrain lies in this direction from the volcano,
            and the second in the next.
          maximum: 5
          minimum: 0
          type: integer
        terrains:
          description: The tile's two terrains.
          items:
            enum:
            - jungle
            - clearing
            - sand
            - rock
            - lake
            type: string
          maxItems: 2
          minItems: 2
          type: array
      required:
      - type
      - volcano
      - direction
      - terrains
      type: object
    TaluvaPosition:
      additionalProperties: false
      description: The table. Every field is optional; what is left out is inferred,
        or assumed and reported.
      properties:
        players:
          anyOf:
          - maximum: 4
            minimum: 2
            type: integer
          - type: 'null'
          description: How many are playing.
        tiles:
          anyOf:
          - maximum: 200
            minimum: 1
            type: integer
          - type: 'null'
          description: The size of the deck when the game began.
        hexes:
          description: The island. A hex that is not listed is bare table, unless
            `partial` and `bare` are given.
          items:
            $ref: '#/components/schemas/TaluvaIslandHex'
          maxItems: 600
          type: array
        partial:
          anyOf:
          - type: boolean
          - type: 'null'
          description: True when `hexes` shows only a corner of the island.
        bare:
          anyOf:
          - items:
              maxItems: 2
              minItems: 2
              type: array
              items:
                maximum: 1000
                minimum: -1000
                type: integer
            maxItems: 2000
            type: array
          - type: 'null'
          description: 'With `partial`: the hexes known to be empty table. Once given,
            a hex in neither list is unknown.'
        to_move:
          anyOf:
          - exclusiveMaximum: 4
            minimum: 0
            type: integer
          - type: 'null'
          description: Whose turn it is, counted from 0.
        phase:
          anyOf:
          - enum:
            - place
            - build
            type: string
          - type: 'null'
          description: 'Which half of the turn is due: laying the tile, or building.'
        tiles_left:
          anyOf:
          - maximum: 200
            minimum: 0
            type: integer
          - type: 'null'
          description: How many tiles have yet to be laid.
        last_tile:
          anyOf:
          - items:
              maxItems: 2
              minItems: 2
              type: array
              items:
                maximum: 1000
                minimum: -1000
                type: integer
            maxItems: 3
            minItems: 1
            type: array
          - type: 'null'
          description: The hexes of the tile just laid, while its player has yet to
            build.
        built:
          anyOf:
          - items:
              $ref: '#/components/schemas/TaluvaBuilt'
            maxItems: 4
            type: array
          - type: 'null'
          description: What each player has built, in the order of seats.
        eliminated:
          anyOf:
          - items:
              exclusiveMaximum: 4
              minimum: 0
              type: integer
            maxItems: 4
            type: array
          - type: 'null'
          description: The players who are out, in the order in which they left.
        answers:
          anyOf:
          - additionalProperties:
              anyOf:
              - type: boolean
              - type: integer
              - type: string
            maxProperties: 2000
            type: object
          - type: 'null'
          description: Answers to the referee's questions, each under the name that
            ends its `pointer`. A move clears them.
      type: object
    TaluvaReplay:
      description: The ruling on the first move that is not legal, or else on the
        last.
      properties:
        verdict:
          enum:
          - legal
          - illegal
          - undetermined
          type: string
        summary:
          type: string
        violations:
          description: Every rule that the move breaks.
          items:
            $ref: '#/components/schemas/Finding'
          type: array
        depends_on:
          items:
            $ref: '#/components/schemas/Dependency'
          type: array
        missing:
          items:
            $ref: '#/components/schemas/Missing'
          type: array
        assumed:
          items:
            $ref: '#/components/schemas/Assumption'
          type: array
        effects:
          description: What a legal move brings about.
          items:
            $ref: '#/components/schemas/Finding'
          type: array
        suggestions:
          description: Up to three legal moves near an illegal one.
          items:
            discriminator:
              mapping:
                expand: '#/components/schemas/TaluvaExpand'
                hut: '#/components/schemas/TaluvaBuild'
                pass: '#/components/schemas/TaluvaPass'
                place: '#/components/schemas/TaluvaPlace'
                temple: '#/components/schemas/TaluvaBuild'
                tower: '#/components/schemas/TaluvaBuild'
              propertyName: type
            oneOf:
            - $ref: '#/components/schemas/TaluvaPlace'
            - $ref: '#/components/schemas/TaluvaBuild'
            - $ref: '#/components/schemas/TaluvaExpand'
            - $ref: '#/components/schemas/TaluvaPass'
          type: array
        move:
          anyOf:
          - discriminator:
              mapping:
                expand: '#/components/schemas/TaluvaExpand'
                hut: '#/components/schemas/TaluvaBuild'
                pass: '#/components/schemas/TaluvaPass'
                place: '#/components/schemas/TaluvaPlace'
                temple: '#/components/schemas/TaluvaBuild'
                tower: '#/components/schemas/TaluvaBuild'
              propertyName: type
            oneOf:
            - $ref: '#/components/schemas/TaluvaPlace'
            - $ref: '#/components/schemas/TaluvaBuild'
            - $ref: '#/components/schemas/TaluvaExpand'
            - $ref: '#/components/schemas/TaluvaPass'
          - type: 'null'
          description: The move in full, when the referee had to work out part of
            it.
        position:
          anyOf:
          - $ref: '#/components/schemas/TaluvaPosition'
          - type: 'null'
          description: The position after a legal move; it can be sent back as it
            is.
        outcome:
          anyOf:
          - $ref: '#/components/schemas/Outcome'
          - type: 'null'
          description: Null until the game ends.
        played:
          description: How many moves were accepted.
          type: integer
      required:
      - verdict
      - summary
      - violations
      - depends_on
      - missing
      - assumed
      - effects
      - suggestions
      - move
      - position
      - outcome
      - played
      type: object
    TaluvaReplayRequest:
      additionalProperties: false
      properties:
        variant:
          anyOf:
          - type: string
          - type: 'null'
          description: A variant's slug, house rules included. Leave it out for the
            base game.
        options:
          anyOf:
          - $ref: '#/components/schemas/TaluvaOptions'
          - type: 'null'
          description: The table's choice for each disputed reading.
        names:
          anyOf:
          - items:
              anyOf:
              - maxLength: 40
                type: string
              - type: 'null'
            maxItems: 20
            type: array
          - type: 'null'
          description: The players' names in seat order, for the reply's sentences.
            A blank one reads as "Player 2".
        position:
          $ref: '#/components/schemas/TaluvaPosition'
        moves:
          items:
            discriminator:
              mapping:
                expand: '#/components/schemas/TaluvaExpand'
                hut: '#/components/schemas/TaluvaBuild'
                pass: '#/components/schemas/TaluvaPass'
                place: '#/components/schemas/TaluvaPlace'
                temple: '#/components/schemas/TaluvaBuild'
                tower: '#/components/schemas/TaluvaBuild'
              propertyName: type
            oneOf:
            - $ref: '#/components/schemas/TaluvaPlace'
            - $ref: '#/components/schemas/TaluvaBuild'
            - $ref: '#/components/schemas/TaluvaExpand'
            - $ref: '#/components/schemas/TaluvaPass'
          maxItems: 2000
          type: array
      required:
      - position
      - moves
      type: object
    TaluvaScoreRequest:
      additionalProperties: false
      properties:
        position:
          $ref: '#/components/schemas/TaluvaPosition'
          description: The island, at the end of the game or as it stands.
        variant:
          anyOf:
          - type: string
          - type: 'null'
          description: A variant's slug, house rules included. Leave it out for the
            base game.
        options:
          anyOf:
          - $ref: '#/components/schemas/TaluvaOptions'
          - type: 'null'
          description: The table's choice for each disputed reading.
        names:
          anyOf:
          - items:
              anyOf:
              - maxLength: 40
                type: string
              - type: 'null'
            maxItems: 20
            type: array
          - type: 'null'
          description: The players' names in seat order, for the reply's sentences.
            A blank one reads as "Player 2".
      required:
      - position
      type: object
    TaluvaValidateRequest:
      additionalProperties: false
      properties:
        variant:
          anyOf:
          - type: string
          - type: 'null'
          description: A variant's slug, house rules included. Leave it out for the
            base game.
        options:
          anyOf:
          - $ref: '#/components/schemas/TaluvaOptions'
          - type: 'null'
          description: The table's choice for each disputed reading.
        names:
          anyOf:
          - items:
              anyOf:
              - maxLength: 40
                type: string
              - type: 'null'
            maxItems: 20
            type: array
          - type: 'null'
          description: The players' names in seat order, for the reply's sentences.
            A blank one reads as "Player 2".
        position:
          $ref: '#/components/schemas/TaluvaPosition'
        move:
          discriminator:
            mapping:
              expand: '#/components/schemas/TaluvaExpand'
              hut: '#/components/schemas/TaluvaBuild'
              pass: '#/components/schemas/TaluvaPass'
              place: '#/components/schemas/TaluvaPlace'
              temple: '#/components/schemas/TaluvaBuild'
              tower: '#/components/schemas/TaluvaBuild'
            propertyName: type
          oneOf:
          - $ref: '#/components/schemas/TaluvaPlace'
          - $ref: '#/components/schemas/TaluvaBuild'
          - $ref: '#/components/schemas/TaluvaExpand'
          - $ref: '#/components/schemas/TaluvaPass'
      required:
      - position
      - move
      type: object
    TaluvaVerdict:
      description: The ruling on one move.
      properties:
        verdict:
          enum:
          - legal
          - illegal
          - undetermined
          type: string
        summary:
          type: string
        violations:
          description: Every rule that the move breaks.
          items:
            $ref: '#/components/schemas/Finding'
          type: array
        depends_on:
          items:
            $ref: '#/components/schemas/Dependency'
          type: array
        missing:
          items:
            $ref: '#/components/schemas/Missing'
          type: array
        assumed:
          items:
            $ref: '#/components/schemas/Assumption'
          type: array
        effects:
          description: What a legal move brings about.
          items:
            $ref: '#/components/schemas/Finding'
          type: array
        suggestions:
          description: Up to three legal moves near an illegal one.
          items:
            discriminator:
              mapping:
                expand: '#/components/schemas/TaluvaExpand'
                hut: '#/components/schemas/TaluvaBuild'
                pass: '#/components/schemas/TaluvaPass'
                place: '#/components/schemas/TaluvaPlace'
                temple: '#/components/schemas/TaluvaBuild'
                tower: '#/components/schemas/TaluvaBuild'
              propertyName: type
            oneOf:
            - $ref: '#/components/schemas/TaluvaPlace'
            - $ref: '#/components/schemas/TaluvaBuild'
            - $ref: '#/components/schemas/TaluvaExpand'
            - $ref: '#/components/schemas/TaluvaPass'
          type: array
        move:
          anyOf:
          - discriminator:
              mapping:
                expand: '#/components/schemas/TaluvaExpand'
                hut: '#/components/schemas/TaluvaBuild'
                pass: '#/components/schemas/TaluvaPass'
                place: '#/components/schemas/TaluvaPlace'
                temple: '#/components/schemas/TaluvaBuild'
                tower: '#/components/schemas/TaluvaBuild'
              propertyName: type
            oneOf:
            - $ref: '#/components/schemas/TaluvaPlace'
            - $ref: '#/components/schemas/TaluvaBuild'
            - $ref: '#/components/schemas/TaluvaExpand'
            - $ref: '#/components/schemas/TaluvaPass'
          - type: 'null'
          description: The move in full, when the referee had to work out part of
            it.
        position:
          anyOf:
          - $ref: '#/components/schemas/TaluvaPosition'
          - type: 'null'
          description: The position after a legal move; it can be sent back as it
            is.
        outcome:
          anyOf:
          - $ref: '#/components/schemas/Outcome'
          - type: 'null'
          description: Null until the game ends.
      required:
      - verdict
      - summary
      - violations
      - depends_on
      - missing
      - assumed
      - effects
      - suggestions
      - move
      - position
      - outcome
      type: object
    Term:
      type: object
      description: A glossary word (`title`) and its meaning (`text`).
      properties:
        id:
          type: string
          readOnly: true
          description: Permanent, as `game:slug`.
        game:
          type: string
          readOnly: true
        variant:
          type:
          - string
          - 'null'
          readOnly: true
        kind:
          enum:
          - rule
          - clarification
          - scoring-table
          - term
          - tip
          type: string
          description: |-
            * `rule` - Rule
            * `clarification` - Clarification
            * `scoring-table` - Scoring Table
            * `term` - Term
            * `tip` - Tip
          x-spec-enum-id: 3c8c990ef7e4d408
          readOnly: true
        number:
          type: string
          readOnly: true
        title:
          type: string
          readOnly: true
        text:
          type: string
          readOnly: true
        authority:
          enum:
          - rulebook
          - community
          - editorial
          - unknown
          type: string
          description: |-
            * `rulebook` - From the published rules
            * `community` - From a community source
            * `editorial` - Our reading
            * `unknown` - Not known
          x-spec-enum-id: ed4fc2da810371e4
          readOnly: true
        source:
          type: string
          readOnly: true
          description: The document that it comes from.
        page:
          type:
          - integer
          - 'null'
          readOnly: true
          description: Its page in that document.
        parent:
          type:
          - string
          - 'null'
          readOnly: true
        replaces:
          type: array
          items:
            type: string
          readOnly: true
          description: The entries that it replaces under its variant.
        url:
          type: string
          readOnly: true
        date:
          type: string
          readOnly: true
          description: As 2024-03-05, 2024-03 or 2024, if known.
        given_by:
          type: string
          readOnly: true
          description: Who gave this ruling.
        asked:
          type: array
          items:
            type: string
          readOnly: true
          description: 'The ways in which players ask for it: searched, and never
            rule text.'
        outdated:
          type: boolean
          readOnly: true
          description: Whether its rule has changed since it was written.
        rules:
          type: array
          items:
            type: string
          readOnly: true
          description: The entries that it concerns.
        aliases:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
          readOnly: true
          description: Other words for it, by language code.
        attributes:
          type: object
          additionalProperties:
            type: string
          readOnly: true
          description: A card's other facts, such as its cost.
      required:
      - aliases
      - asked
      - attributes
      - authority
      - date
      - game
      - given_by
      - id
      - kind
      - number
      - outdated
      - page
      - parent
      - replaces
      - rules
      - source
      - text
      - title
      - url
      - variant
    TermDetail:
      type: object
      description: A glossary word or a card (`title`) and its meaning (`text`), with
        the rulings on it.
      properties:
        id:
          type: string
          readOnly: true
          description: Permanent, as `game:slug`.
        game:
          type: string
          readOnly: true
        variant:
          type:
          - string
          - 'null'
          readOnly: true
        kind:
          enum:
          - rule
          - clarification
          - scoring-table
          - term
          - tip
          type: string
          description: |-
            * `rule` - Rule
            * `clarification` - Clarification
            * `scoring-table` - Scoring Table
            * `term` - Term
            * `tip` - Tip
          x-spec-enum-id: 3c8c990ef7e4d408
          readOnly: true
        number:
          type: string
          readOnly: true
        title:
          type: string
          readOnly: true
        text:
          type: string
          readOnly: true
        authority:
          enum:
          - rulebook
          - community
          - editorial
          - unknown
          type: string
          description: |-
            * `rulebook` - From the published rules
            * `community` - From a community source
            * `editorial` - Our reading
            * `unknown` - Not known
          x-spec-enum-id: ed4fc2da810371e4
          readOnly: true
        source:
          type: string
          readOnly: true
          description: The document that it comes from.
        page:
          type:
          - integer
          - 'null'
          readOnly: true
          description: Its page in that document.
        parent:
          type:
          - string
          - 'null'
          readOnly: true
        replaces:
          type: array
          items:
            type: string
          readOnly: true
          description: The entries that it replaces under its variant.
        url:
          type: string
          readOnly: true
        date:
          type: string
          readOnly: true
          description: As 2024-03-05, 2024-03 or 2024, if known.
        given_by:
          type: string
          readOnly: true
          description: Who gave this ruling.
        asked:
          type: array
          items:
            type: string
          readOnly: true
          description: 'The ways in which players ask for it: searched, and never
            rule text.'
        outdated:
          type: boolean
          readOnly: true
          description: Whether its rule has changed since it was written.
        rules:
          type: array
          items:
            type: string
          readOnly: true
          description: The entries that it concerns.
        aliases:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
          readOnly: true
          description: Other words for it, by language code.
        attributes:
          type: object
          additionalProperties:
            type: string
          readOnly: true
          description: A card's other facts, such as its cost.
        checklists:
          type: array
          items:
            $ref: '#/components/schemas/OfferedChecklist'
          readOnly: true
        examples:
          type: array
          items:
            $ref: '#/components/schemas/OfferedExample'
          readOnly: true
          description: Those that illustrate it.
        amends:
          type: array
          items:
            type: string
          readOnly: true
          description: The entries on the same subject that it comes before. They
            stay in force.
        proposed:
          type: array
          items:
            type: string
          readOnly: true
          description: What an import guessed that it amends, for an editor to settle.
        replaced_by:
          type: array
          items:
            type: string
          readOnly: true
          description: The errata and the variants' entries that replace it.
        notice:
          oneOf:
          - $ref: '#/components/schemas/Notice'
          - type: 'null'
          readOnly: true
          description: As it stands under `variant`, or else its own.
        printed:
          oneOf:
          - $ref: '#/components/schemas/Printed'
          - type: 'null'
          readOnly: true
          description: Its wording before it was edited.
        page_image:
          type:
          - string
          - 'null'
          readOnly: true
          description: For an entry from a PDF, the path of a picture of its page.
        ocr:
          type: boolean
        clarifications:
          type: array
          items:
            $ref: '#/components/schemas/Ruling'
          readOnly: true
          description: The rulings on it.
      required:
      - aliases
      - amends
      - asked
      - attributes
      - authority
      - checklists
      - clarifications
      - date
      - examples
      - game
      - given_by
      - id
      - kind
      - notice
      - number
      - outdated
      - page
      - page_image
      - parent
      - printed
      - proposed
      - replaced_by
      - replaces
      - rules
      - source
      - text
      - title
      - url
      - variant
    TermEditRequest:
      type: object
      description: A glossary word (`title`) and its meaning (`text`). Fields that
        are left out keep their values.
      properties:
        id:
          type: string
          description: Permanent, as `game:slug`. Left out, it is made of the words.
          maxLength: 201
        game:
          type: string
          description: The game's slug. A new entry needs it.
          maxLength: 100
        kind:
          type: string
          description: If given, it must be this route's kind.
        variant:
          type:
          - string
          - 'null'
          description: The slug of the variant or house rules that it belongs to.
        number:
          type: string
          maxLength: 60
        title:
          type: string
        text:
          type: string
        authority:
          enum:
          - rulebook
          - community
          - editorial
          - unknown
          type: string
          x-spec-enum-id: bc82d9452d2291a6
          description: |-
            A new entry is `editorial` unless this says otherwise.

            * `rulebook` - rulebook
            * `community` - community
            * `editorial` - editorial
            * `unknown` - unknown
        source:
          type: string
          description: The document that it comes from.
        page:
          type:
          - integer
          - 'null'
          maximum: 100000
          minimum: 1
        parent:
          type:
          - string
          - 'null'
          description: The id of the rule that it stands under.
        replaces:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 201
          description: The entries that it replaces under its variant. With no variant,
            it is an erratum.
          maxItems: 1000
        amends:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 201
          description: The entries on the same subject that it comes before. They
            stay in force.
          maxItems: 1000
        proposed:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 201
          description: What an import guessed that it amends. To decline a guess,
            leave it out.
          maxItems: 1000
        outdated:
          type: boolean
          description: False says that it still holds. Only an import sets it.
        date:
          type: string
          description: As 2024-03-05, 2024-03 or 2024. A new clarification gets today's.
        given_by:
          type: string
          description: Who gave this ruling.
          maxLength: 200
        asked:
          type: array
          items:
            type: string
            maxLength: 300
          description: 'The ways in which players ask for it: searched, and never
            rule text.'
          maxItems: 100
        rules:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 201
          description: The entries that it concerns.
          maxItems: 1000
        aliases:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
          description: Other words for it, by language code.
        attributes:
          type: object
          additionalProperties:
            type: string
          description: A card's other facts.
    Tip:
      type: object
      description: Advice, never a ruling.
      properties:
        id:
          type: string
          readOnly: true
          description: Permanent, as `game:slug`.
        game:
          type: string
          readOnly: true
        variant:
          type:
          - string
          - 'null'
          readOnly: true
        kind:
          enum:
          - rule
          - clarification
          - scoring-table
          - term
          - tip
          type: string
          description: |-
            * `rule` - Rule
            * `clarification` - Clarification
            * `scoring-table` - Scoring Table
            * `term` - Term
            * `tip` - Tip
          x-spec-enum-id: 3c8c990ef7e4d408
          readOnly: true
        number:
          type: string
          readOnly: true
        title:
          type: string
          readOnly: true
        text:
          type: string
          readOnly: true
        authority:
          enum:
          - rulebook
          - community
          - editorial
          - unknown
          type: string
          description: |-
            * `rulebook` - From the published rules
            * `community` - From a community source
            * `editorial` - Our reading
            * `unknown` - Not known
          x-spec-enum-id: ed4fc2da810371e4
          readOnly: true
        source:
          type: string
          readOnly: true
          description: The document that it comes from.
        page:
          type:
          - integer
          - 'null'
          readOnly: true
          description: Its page in that document.
        parent:
          type:
          - string
          - 'null'
          readOnly: true
        replaces:
          type: array
          items:
            type: string
          readOnly: true
          description: The entries that it replaces under its variant.
        url:
          type: string
          readOnly: true
        date:
          type: string
          readOnly: true
          description: As 2024-03-05, 2024-03 or 2024, if known.
        given_by:
          type: string
          readOnly: true
          description: Who gave this ruling.
        asked:
          type: array
          items:
            type: string
          readOnly: true
          description: 'The ways in which players ask for it: searched, and never
            rule text.'
        outdated:
          type: boolean
          readOnly: true
          description: Whether its rule has changed since it was written.
        rules:
          type: array
          items:
            type: string
          readOnly: true
          description: The entries that it concerns.
      required:
      - asked
      - authority
      - date
      - game
      - given_by
      - id
      - kind
      - number
      - outdated
      - page
      - parent
      - replaces
      - rules
      - source
      - text
      - title
      - url
      - variant
    TipDetail:
      type: object
      description: Advice, never a ruling.
      properties:
        id:
          type: string
          readOnly: true
          description: Permanent, as `game:slug`.
        game:
          type: string
          readOnly: true
        variant:
          type:
          - string
          - 'null'
          readOnly: true
        kind:
          enum:
          - rule
          - clarification
          - scoring-table
          - term
          - tip
          type: string
          description: |-
            * `rule` - Rule
            * `clarification` - Clarification
            * `scoring-table` - Scoring Table
            * `term` - Term
            * `tip` - Tip
          x-spec-enum-id: 3c8c990ef7e4d408
          readOnly: true
        number:
          type: string
          readOnly: true
        title:
          type: string
          readOnly: true
        text:
          type: string
          readOnly: true
        authority:
          enum:
          - rulebook
          - community
          - editorial
          - unknown
          type: string
          description: |-
            * `rulebook` - From the published rules
            * `community` - From a community source
            * `editorial` - Our reading
            * `unknown` - Not known
          x-spec-enum-id: ed4fc2da810371e4
          readOnly: true
        source:
          type: string
          readOnly: true
          description: The document that it comes from.
        page:
          type:
          - integer
          - 'null'
          readOnly: true
          description: Its page in that document.
        parent:
          type:
          - string
          - 'null'
          readOnly: true
        replaces:
          type: array
          items:
            type: string
          readOnly: true
          description: The entries that it replaces under its variant.
        url:
          type: string
          readOnly: true
        date:
          type: string
          readOnly: true
          description: As 2024-03-05, 2024-03 or 2024, if known.
        given_by:
          type: string
          readOnly: true
          description: Who gave this ruling.
        asked:
          type: array
          items:
            type: string
          readOnly: true
          description: 'The ways in which players ask for it: searched, and never
            rule text.'
        outdated:
          type: boolean
          readOnly: true
          description: Whether its rule has changed since it was written.
        rules:
          type: array
          items:
            type: string
          readOnly: true
          description: The entries that it concerns.
        checklists:
          type: array
          items:
            $ref: '#/components/schemas/OfferedChecklist'
          readOnly: true
        examples:
          type: array
          items:
            $ref: '#/components/schemas/OfferedExample'
          readOnly: true
          description: Those that illustrate it.
        amends:
          type: array
          items:
            type: string
          readOnly: true
          description: The entries on the same subject that it comes before. They
            stay in force.
        proposed:
          type: array
          items:
            type: string
          readOnly: true
          description: What an import guessed that it amends, for an editor to settle.
        replaced_by:
          type: array
          items:
            type: string
          readOnly: true
          description: The errata and the variants' entries that replace it.
        notice:
          oneOf:
          - $ref: '#/components/schemas/Notice'
          - type: 'null'
          readOnly: true
          description: As it stands under `variant`, or else its own.
        printed:
          oneOf:
          - $ref: '#/components/schemas/Printed'
          - type: 'null'
          readOnly: true
          description: Its wording before it was edited.
        page_image:
          type:
          - string
          - 'null'
          readOnly: true
          description: For an entry from a PDF, the path of a picture of its page.
        ocr:
          type: boolean
        clarifications:
          type: array
          items:
            $ref: '#/components/schemas/Ruling'
          readOnly: true
          description: The rulings on it.
      required:
      - amends
      - asked
      - authority
      - checklists
      - clarifications
      - date
      - examples
      - game
      - given_by
      - id
      - kind
      - notice
      - number
      - outdated
      - page
      - page_image
      - parent
      - printed
      - proposed
      - replaced_by
      - replaces
      - rules
      - source
      - text
      - title
      - url
      - variant
    Updates:
      type: object
      description: The entries that were added or changed, as the lists show them,
        and the ids of those that went.
      properties:
        revision:
          type: string
          description: Send it as `since` next time.
        complete:
          type: boolean
          description: 'True if this is the whole game: drop what you held.'
        game:
          $ref: '#/components/schemas/Game'
        removed:
          type: array
          items:
            type: string
        order:
          type:
          - array
          - 'null'
          items:
            type: string
          description: Every id in reading order; null if unchanged.
        checklists:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/StoredChecklist'
          readOnly: true
          description: All of them; null if unchanged.
        scorepad:
          oneOf:
          - $ref: '#/components/schemas/StoredScorepad'
          - type: 'null'
          readOnly: true
          description: As it is now; null if the game has none.
        rules:
          type: array
          items:
            $ref: '#/components/schemas/Rule'
        clarifications:
          type: array
          items:
            $ref: '#/components/schemas/Clarification'
        scoring_tables:
          type: array
          items:
            $ref: '#/components/schemas/ScoringTable'
        terms:
          type: array
          items:
            $ref: '#/components/schemas/Term'
        tips:
          type: array
          items:
            $ref: '#/components/schemas/Tip'
      required:
      - checklists
      - clarifications
      - complete
      - game
      - order
      - removed
      - revision
      - rules
      - scorepad
      - scoring_tables
      - terms
      - tips
    UploadRequest:
      type: object
      description: Refuses unknown fields, which are most often misspelt ones.
      properties:
        file:
          type: string
          format: binary
          description: Markdown, text, PDF, HTML, DOCX, CSV, XLSX, YAML or JSON, as
            its name's ending says.
        name:
          type: string
          description: The game's name.
          maxLength: 200
        document:
          type: string
          description: Add this document, or its next edition. By default, the game's
            rulebook.
        variant:
          type: string
          description: The slug of the expansion or variant that takes the entries,
            made if need be.
        language:
          type: string
          description: The document's language, such as `de`. By default it is detected.
        date:
          type: string
          description: The document's date. As 2024-03-05, 2024-03 or 2024.
        private:
          type: boolean
          default: false
          description: Make the game private. False changes nothing.
        dry_run:
          type: boolean
          default: false
          description: Report what would change; store nothing.
        overwrite:
          type: boolean
          default: false
          description: Let the file win over edits made here.
      required:
      - file
    Variant:
      type: object
      properties:
        slug:
          type: string
          readOnly: true
        name:
          type: string
          readOnly: true
        summary:
          type: string
          readOnly: true
        aliases:
          type: array
          items:
            type: string
          readOnly: true
        author:
          type: string
          readOnly: true
        kind:
          enum:
          - variant
          - expansion
          - house-rules
          type: string
          description: |-
            * `variant` - Variant
            * `expansion` - Expansion
            * `house-rules` - House rules
          x-spec-enum-id: 3c7805a0f527a9a1
          readOnly: true
        based_on:
          type:
          - string
          - 'null'
          readOnly: true
          description: The variant that house rules build on.
        options:
          type: object
          additionalProperties:
            type: string
          readOnly: true
      required:
      - aliases
      - author
      - based_on
      - kind
      - name
      - options
      - slug
      - summary
    VariantEditRequest:
      type: object
      description: A variant, or house rules. Fields that are left out keep their
        values.
      properties:
        slug:
          type: string
          minLength: 1
          description: Permanent. Left out, it is made of the name.
          maxLength: 100
          pattern: ^[a-z0-9]+([._-][a-z0-9]+)*$
        name:
          type: string
          minLength: 1
          description: A new one needs it.
          maxLength: 200
        summary:
          type: string
        aliases:
          type: array
          items:
            type: string
          description: Other names for it.
        author:
          type: string
        kind:
          enum:
          - variant
          - expansion
          - house-rules
          type: string
          x-spec-enum-id: 343a99e37fb1df39
          description: |-
            A new one is `house-rules`.

            * `variant` - variant
            * `expansion` - expansion
            * `house-rules` - house-rules
        based_on:
          type:
          - string
          - 'null'
          minLength: 1
          description: The slug of the variant that it builds on.
        options:
          type: object
          additionalProperties:
            type: string
          description: Engine options that it presets.
    Version:
      type: object
      description: One step in a history. A removal shows the last text.
      properties:
        version:
          type: integer
          description: What `restore` takes.
        action:
          enum:
          - added
          - changed
          - removed
          - offered
          type: string
          x-spec-enum-id: 742ae28f20b17758
          description: |-
            `offered` is an edition's wording that gave way to an edit.

            * `added` - added
            * `changed` - changed
            * `removed` - removed
            * `offered` - offered
        origin:
          enum:
          - shipped
          - import
          - pack
          - edit
          type: string
          description: |-
            * `shipped` - shipped
            * `import` - import
            * `pack` - pack
            * `edit` - edit
          x-spec-enum-id: 45974cdd6d6554c5
        author:
          type:
          - string
          - 'null'
          readOnly: true
          description: Shown only to callers with a token that can write.
        edition:
          type:
          - integer
          - 'null'
        created:
          type: string
          format: date-time
        id:
          type: string
          description: The id of the entry, variant or game.
        kind:
          type: string
          description: An entry's kind, or `variant`, `game`, `checklist` or `scorepad`.
        number:
          type: string
        title:
          type: string
        text:
          type: string
        content:
          type: object
          additionalProperties: {}
          description: Every field as it was, naming other entries by slug.
      required:
      - action
      - author
      - content
      - created
      - edition
      - id
      - kind
      - number
      - origin
      - text
      - title
      - version
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: From `rulesref token NAME`.
