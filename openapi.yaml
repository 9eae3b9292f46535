# Made from the routes by: python -m service.spec > openapi.yaml
openapi: 3.1.0
info:
  title: Sobremesa
  version: 0.1.0
  description: 'Sobremesa hosts hidden-hand card games. A client needs no rules: sign up, open or join
    a table, and whenever the table has a `prompt`, post one of its `actions`.


    Times are RFC 3339, in UTC. An error is an RFC 9457 problem document with a stable `code`. Replies
    may gain fields, and streams new types of event and message: ignore what you do not know.'
tags:
- name: Health
- name: Players
- name: Games
- name: Tables
- name: Fair deals
- name: Play
- name: Live
- name: Finding a game
- name: Scoreboards
- name: Tournaments
- name: Tournament entrants
- name: Tournament rulings
- name: Leagues
- name: Web client
- name: The operator
- name: Webhooks
- name: Spec
paths:
  /healthz:
    get:
      operationId: get_health
      tags:
      - Health
      summary: Check that the process is alive
      parameters:
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '304':
          $ref: '#/components/responses/not_modified'
        default:
          $ref: '#/components/responses/any_error'
  /readyz:
    get:
      operationId: get_readiness
      tags:
      - Health
      summary: Check that the service can serve
      description: It answers 503 while Redis is out of reach or takes no writes, and once the process
        has begun to stop.
      parameters:
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '304':
          $ref: '#/components/responses/not_modified'
        default:
          $ref: '#/components/responses/any_error'
  /metrics:
    get:
      operationId: get_metrics
      tags:
      - Health
      summary: Get the service's metrics, for Prometheus
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            text/plain:
              schema:
                type: string
        default:
          $ref: '#/components/responses/any_error'
  /v1/players:
    post:
      operationId: create_player
      tags:
      - Players
      summary: Sign up
      description: A retry gets the same token only from the same address, within a day, and with an Idempotency-Key
        of at least 16 characters. Make the key random, since it stands for the token.
      security:
      - {}
      - token: []
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPlayer'
      responses:
        '201':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedUp'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.sign_up_closed'
        '409':
          $ref: '#/components/responses/already_signed_up'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          description: '`idempotency_key_reused`: The idempotency key was already used for another request.
            `invalid_name`: That cannot be a name. `invalid_request`: A field is missing, unknown or of
            the wrong type.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
                invalid_name:
                  $ref: '#/components/examples/invalid_name'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/players/{id}:
    get:
      operationId: get_player
      tags:
      - Players
      summary: Get a player's profile
      security:
      - {}
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
        '304':
          $ref: '#/components/responses/not_modified'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/me:
    get:
      operationId: get_me
      tags:
      - Players
      summary: Get the caller's profile
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
        '304':
          $ref: '#/components/responses/not_modified'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
    patch:
      operationId: change_me
      tags:
      - Players
      summary: Rename the caller, or mark them as an outside bot
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ProfileChange'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.name_locked'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          $ref: '#/components/responses/invalid_name.invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
    delete:
      operationId: erase_me
      tags:
      - Players
      summary: Erase the caller's names, user id and tokens for good
      description: They first drop out of their tournaments, cancel or leave their open tables, and resign
        their games in play. Their games stay, under the id alone, and still verify.
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '204':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/me/export:
    get:
      operationId: export_me
      tags:
      - Players
      summary: Get all that is kept about the caller
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerExport'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/operator/players:
    post:
      operationId: sign_in_user
      tags:
      - Players
      summary: Get a new token for one of an app's own users
      description: The first call for a `user_id` makes its player; later ones leave the profile as it
        is. The player's oldest token is revoked when they have too many.
      security:
      - operator: []
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OperatorsPlayer'
      responses:
        '201':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedUp'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_operator'
        '409':
          $ref: '#/components/responses/token_was_revoked'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          description: '`idempotency_key_reused`: The idempotency key was already used for another request.
            `invalid_name`: That cannot be a name. `invalid_request`: A field is missing, unknown or of
            the wrong type.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
                invalid_name:
                  $ref: '#/components/examples/invalid_name'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
    get:
      operationId: find_players
      tags:
      - The operator
      summary: Find players by `user_id` or by `name`
      description: A `user_id` gives the user's player, and then the erased ones that they had before.
      security:
      - operator: []
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: false
      - in: query
        name: user_id
        description: The app's own id.
        schema:
          type: string
          examples:
          - '42'
        required: false
      - in: query
        name: name
        description: The whole name, in any case.
        schema:
          type: string
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerDetailsPage'
        '304':
          $ref: '#/components/responses/not_modified'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_operator'
        '422':
          $ref: '#/components/responses/invalid_request.nothing_to_find'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/me/tokens:
    get:
      operationId: list_tokens
      tags:
      - Players
      summary: List the caller's tokens, oldest first
      security:
      - token: []
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9a-z:~-]{1,200}$
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TokenInfoPage'
        '304':
          $ref: '#/components/responses/not_modified'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
    post:
      operationId: create_token
      tags:
      - Players
      summary: Make another token for the caller, such as for a second device
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewToken'
      responses:
        '201':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/IssuedToken'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '409':
          $ref: '#/components/responses/token_was_revoked.too_many_tokens'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          description: '`idempotency_key_reused`: The idempotency key was already used for another request.
            `invalid_name`: That cannot be a name. `invalid_request`: A field is missing, unknown or of
            the wrong type.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
                invalid_name:
                  $ref: '#/components/examples/invalid_name'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/me/tokens/{id}:
    delete:
      operationId: revoke_token
      tags:
      - Players
      summary: Revoke one of the caller's tokens. Its open streams end
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '204':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/me/tickets:
    post:
      operationId: create_ticket
      tags:
      - Players
      summary: Get a ticket for a browser's EventSource
      description: For two minutes it opens streams as `?ticket=`, and it does nothing else. A stream
        that is open outlasts its ticket.
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Empty'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/IssuedTicket'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/me/sign-in-codes:
    get:
      operationId: list_sign_in_codes
      tags:
      - Players
      summary: List the caller's sign-in codes that still work, oldest first
      security:
      - token: []
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9a-z:~-]{1,200}$
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignInCodePage'
        '304':
          $ref: '#/components/responses/not_modified'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
    post:
      operationId: create_sign_in_code
      tags:
      - Players
      summary: Make a code that another device can trade for a token
      description: A `link` works once, within an hour, and only while the token that made it does. A
        `recovery` code works until it is revoked, or the next one replaces it.
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSignInCode'
      responses:
        '201':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/IssuedSignInCode'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.sign_up_closed'
        '409':
          $ref: '#/components/responses/sign_in_code_spent'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          description: '`idempotency_key_reused`: The idempotency key was already used for another request.
            `invalid_name`: That cannot be a name. `invalid_request`: A field is missing, unknown or of
            the wrong type.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
                invalid_name:
                  $ref: '#/components/examples/invalid_name'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/me/sign-in-codes/{id}:
    delete:
      operationId: revoke_sign_in_code
      tags:
      - Players
      summary: Revoke one of the caller's sign-in codes. Tokens that it has given stay
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '204':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/sign-ins:
    post:
      operationId: sign_in_with_code
      tags:
      - Players
      summary: Trade a sign-in code for a new token
      description: To be able to ask again after a lost reply, send a random Idempotency-Key of at least
        16 characters. The token has the code's label, or if that is empty, this one. The player's oldest
        token is revoked when they have too many.
      security:
      - {}
      - token: []
      parameters:
      - in: query
        name: dry_run
        description: Only say whose code it is.
        schema:
          type: boolean
          default: false
        required: false
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignIn'
      responses:
        '201':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedIn'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/bad_sign_in_code.banned'
        '409':
          $ref: '#/components/responses/token_was_revoked'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          description: '`idempotency_key_reused`: The idempotency key was already used for another request.
            `invalid_name`: That cannot be a name. `invalid_request`: A field is missing, unknown or of
            the wrong type.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
                invalid_name:
                  $ref: '#/components/examples/invalid_name'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/games:
    get:
      operationId: list_games
      tags:
      - Games
      summary: List the games, with their seat ranges, options and bots
      security:
      - {}
      - token: []
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9a-z:~-]{1,200}$
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameSummaryPage'
        '304':
          $ref: '#/components/responses/not_modified'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/games/{game}:
    get:
      operationId: get_game
      tags:
      - Games
      summary: Get a game's rules summary, options and cards
      security:
      - {}
      - token: []
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          examples:
          - bambam
          - tapas
      - in: query
        name: card_set
        description: Whose cards to give.
        schema:
          type: string
          default: stand-in
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameDetail'
        '304':
          $ref: '#/components/responses/not_modified'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/languages:
    get:
      operationId: list_languages
      tags:
      - Games
      summary: List the languages in which the service has texts
      security:
      - {}
      - token: []
      parameters:
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LanguageNamePage'
        '304':
          $ref: '#/components/responses/not_modified'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tables:
    post:
      operationId: create_table
      tags:
      - Tables
      summary: Open a table
      description: Play begins once every seat is taken. A table may be opened for others alone. A seat
        `player:ID` is kept for that player, who is invited, and sits or declines.
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTable'
            examples:
              bambam:
                $ref: '#/components/examples/NewTable.bambam'
              tapas:
                $ref: '#/components/examples/NewTable.tapas'
      responses:
        '201':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableView'
              examples:
                bambam:
                  $ref: '#/components/examples/TableView.bambam'
                tapas:
                  $ref: '#/components/examples/TableView.tapas'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '409':
          $ref: '#/components/responses/too_many_invitations.too_many_tables'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          description: '`idempotency_key_reused`: The idempotency key was already used for another request.
            `invalid_request`: A field is missing, unknown or of the wrong type. `invalid_setup`: The
            game, options and seats do not make a table.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                invalid_setup:
                  $ref: '#/components/examples/invalid_setup'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
    get:
      operationId: list_tables
      tags:
      - Finding a game
      summary: List the public tables, newest first. By default, those with a seat to take
      security:
      - {}
      - token: []
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9a-z:~-]{1,200}$
        required: false
      - in: query
        name: game
        description: Only tables of this game.
        schema:
          type: string
        required: false
      - in: query
        name: status
        schema:
          type: string
          enum:
          - open
          - playing
          - finished
          - abandoned
          default: open
        required: false
      - in: query
        name: seats
        description: Only tables with this many seats.
        schema:
          type: integer
        required: false
      - in: query
        name: clock
        description: Only tables with a clock, or only those without.
        schema:
          type: boolean
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableSummaryPage'
        '304':
          $ref: '#/components/responses/not_modified'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tables/{id}:
    delete:
      operationId: cancel_table
      tags:
      - Tables
      summary: Cancel a table that the caller opened, before it starts
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableView'
              examples:
                bambam:
                  $ref: '#/components/examples/TableView.bambam'
                tapas:
                  $ref: '#/components/examples/TableView.tapas'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_creator'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/game_not_installed.not_open'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
    get:
      operationId: get_table
      tags:
      - Play
      summary: Get a table as the caller may see it
      description: With `after` and `wait` it is a long poll, which also ends when the table is over.
      security:
      - {}
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - in: query
        name: invite
        description: A private table's invite code.
        schema:
          type: string
        required: false
      - in: query
        name: viewer
        description: 'Once the table is over: see it as this seat did, or with `all` cards open.'
        schema:
          type: string
          pattern: ^([0-9]{1,2}|all|spectator)$
        required: false
      - in: query
        name: after
        description: The last version that the caller has.
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
        required: false
      - in: query
        name: wait
        description: Wait up to this many seconds for the version to pass `after`.
        schema:
          type: number
          minimum: 0.0
          maximum: 60.0
          default: 0.0
        required: false
      - in: query
        name: at
        description: Show the table as it was at this version.
        schema:
          type: integer
          minimum: 1
          maximum: 1000000000
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableView'
              examples:
                bambam:
                  $ref: '#/components/examples/TableView.bambam'
                tapas:
                  $ref: '#/components/examples/TableView.tapas'
        '304':
          $ref: '#/components/responses/not_modified'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.private_table'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/game_not_installed.not_over'
        '422':
          $ref: '#/components/responses/invalid_request.no_such_seat'
        '429':
          $ref: '#/components/responses/rate_limited.too_many_streams'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tables/{id}/seats:
    post:
      operationId: take_seat
      tags:
      - Tables
      summary: Take an open seat, or accept an invitation
      description: A caller who has a seat already keeps it, and gets the table.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeatWish'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableView'
              examples:
                bambam:
                  $ref: '#/components/examples/TableView.bambam'
                tapas:
                  $ref: '#/components/examples/TableView.tapas'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          description: '`banned`: The operator has banned the player. `private_table`: The table is private.
            `removed_from_table`: The table''s creator has removed the caller.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
                private_table:
                  $ref: '#/components/examples/private_table'
                removed_from_table:
                  $ref: '#/components/examples/removed_from_table'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: '`game_not_installed`: The table''s game is not installed. `not_open`: The table
            is no longer waiting for players. `seat_taken`: That seat is not open. `table_full`: No seat
            is left. `too_many_tables`: The caller is at as many unfinished tables as one may be.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_installed:
                  $ref: '#/components/examples/game_not_installed'
                not_open:
                  $ref: '#/components/examples/not_open'
                seat_taken:
                  $ref: '#/components/examples/seat_taken'
                table_full:
                  $ref: '#/components/examples/table_full'
                too_many_tables:
                  $ref: '#/components/examples/too_many_tables'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused.invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tables/{id}/seats/me:
    delete:
      operationId: leave_seat
      tags:
      - Tables
      summary: Give up the caller's seat before the start. This also cancels a quick match
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '204':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_seated'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/game_not_installed.not_open'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tables/{id}/decline:
    post:
      operationId: decline
      tags:
      - Tables
      summary: Turn down an invitation or a rematch. The seat is then open like any other
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Empty'
      responses:
        '204':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.no_seat_kept'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/game_not_installed.not_open'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tables/{id}/guests/{player}:
    delete:
      operationId: remove_guest
      tags:
      - Tables
      summary: Remove a player who sits at the caller's table, or is invited to it, before the start
      description: Their seat is then open, and they cannot come back to this table.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: player
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableView'
              examples:
                bambam:
                  $ref: '#/components/examples/TableView.bambam'
                tapas:
                  $ref: '#/components/examples/TableView.tapas'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_creator'
        '404':
          $ref: '#/components/responses/no_such_guest.not_found'
        '409':
          $ref: '#/components/responses/game_not_installed.not_open'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tables/{id}/bots:
    post:
      operationId: fill_seats
      tags:
      - Tables
      summary: Give every open seat to a bot, which starts the game
      description: The table's creator may do this, or at a quick match, anyone seated.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BotWish'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableView'
              examples:
                bambam:
                  $ref: '#/components/examples/TableView.bambam'
                tapas:
                  $ref: '#/components/examples/TableView.tapas'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          description: '`banned`: The operator has banned the player. `not_creator`: Only the table''s
            creator may do this. `private_table`: The table is private.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
                not_creator:
                  $ref: '#/components/examples/not_creator'
                private_table:
                  $ref: '#/components/examples/private_table'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/game_not_installed.not_open'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          $ref: '#/components/responses/invalid_request.invalid_setup'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/keys:
    get:
      operationId: get_keys
      tags:
      - Fair deals
      summary: Get the public keys that check the service's receipts and records
      security:
      - {}
      - token: []
      parameters:
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeySet'
        '304':
          $ref: '#/components/responses/not_modified'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tables/{id}/receipt:
    get:
      operationId: get_receipt
      tags:
      - Fair deals
      summary: Get the service's signed word on a table
      description: Keep one before revealing entropy. If the table's record contradicts it, the two are
        proof for a third party.
      security:
      - {}
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - in: query
        name: invite
        description: A private table's invite code.
        schema:
          type: string
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Receipt'
        '304':
          $ref: '#/components/responses/not_modified'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.private_table'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/game_not_installed'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tables/{id}/entropy:
    post:
      operationId: reveal_entropy
      tags:
      - Fair deals
      summary: Reveal the entropy that the caller pledged
      description: Send it only when the table's `deal.awaiting` holds the caller's seat, and never pledge
        the same entropy again. The last reveal deals the cards. It is safe to send again.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RevealedEntropy'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableView'
              examples:
                bambam:
                  $ref: '#/components/examples/TableView.bambam'
                tapas:
                  $ref: '#/components/examples/TableView.tapas'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_seated'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/game_not_installed.reveal_not_wanted'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          description: '`invalid_request`: A field is missing, unknown or of the wrong type. `pledge_reused`:
            A pledge serves for one deal only. `wrong_entropy`: The entropy does not match the seat''s
            pledge.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                pledge_reused:
                  $ref: '#/components/examples/pledge_reused'
                wrong_entropy:
                  $ref: '#/components/examples/wrong_entropy'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tables/{id}/events:
    get:
      operationId: list_events
      tags:
      - Play
      summary: List what has happened at a table, as the caller may see it
      security:
      - {}
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - in: query
        name: invite
        description: A private table's invite code.
        schema:
          type: string
        required: false
      - in: query
        name: viewer
        description: 'Once the table is over: see it as this seat did, or with `all` cards open.'
        schema:
          type: string
          pattern: ^([0-9]{1,2}|all|spectator)$
        required: false
      - in: query
        name: after
        description: The last version that the caller has.
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
        required: false
      - in: query
        name: wait
        description: Wait up to this many seconds for the version to pass `after`.
        schema:
          type: number
          minimum: 0.0
          maximum: 60.0
          default: 0.0
        required: false
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 200
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before. It outranks `after`.
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntryViewPage'
              examples:
                bambam:
                  $ref: '#/components/examples/EntryViewPage.bambam'
                tapas:
                  $ref: '#/components/examples/EntryViewPage.tapas'
        '304':
          $ref: '#/components/responses/not_modified'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.private_table'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/game_not_installed.not_over'
        '422':
          $ref: '#/components/responses/invalid_request.no_such_seat'
        '429':
          $ref: '#/components/responses/rate_limited.too_many_streams'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tables/{id}/actions:
    post:
      operationId: post_action
      tags:
      - Play
      summary: Answer a prompt
      description: 'It is always safe to send again: the same action on the same prompt answers 200, and
        changes nothing. An action''s `text` is ignored.'
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Prefer'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Answer'
            examples:
              bambam:
                $ref: '#/components/examples/Answer.bambam'
              tapas:
                $ref: '#/components/examples/Answer.tapas'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableView'
              examples:
                bambam:
                  $ref: '#/components/examples/TableView.bambam'
                tapas:
                  $ref: '#/components/examples/TableView.tapas'
        '204':
          $ref: '#/components/responses/minimal'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          description: '`banned`: The operator has banned the player. `not_seated`: The caller has no
            seat at this table. `not_your_prompt`: The prompt is another seat''s.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
                not_seated:
                  $ref: '#/components/examples/not_seated'
                not_your_prompt:
                  $ref: '#/components/examples/not_your_prompt'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: '`already_resigned`: The caller has resigned. `game_not_installed`: The table''s
            game is not installed. `not_playing`: No game is in play at this table. `prompt_passed`: The
            prompt has had another answer. `unknown_prompt`: The table has not asked that prompt.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                already_resigned:
                  $ref: '#/components/examples/already_resigned'
                game_not_installed:
                  $ref: '#/components/examples/game_not_installed'
                not_playing:
                  $ref: '#/components/examples/not_playing'
                prompt_passed:
                  $ref: '#/components/examples/prompt_passed'
                unknown_prompt:
                  $ref: '#/components/examples/unknown_prompt'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          $ref: '#/components/responses/illegal_action.invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tables/{id}/orders:
    put:
      operationId: set_orders
      tags:
      - Play
      summary: Replace the caller's standing orders, before the start or during play
      description: The service answers each prompt that an order covers, the open one included. An empty
        list clears them.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Orders'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableView'
              examples:
                bambam:
                  $ref: '#/components/examples/TableView.bambam'
                tapas:
                  $ref: '#/components/examples/TableView.tapas'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_seated'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: '`already_resigned`: The caller has resigned. `game_not_installed`: The table''s
            game is not installed. `not_playing`: No game is in play at this table. `too_many_orders`:
            The seat has changed its standing orders as often as one may.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                already_resigned:
                  $ref: '#/components/examples/already_resigned'
                game_not_installed:
                  $ref: '#/components/examples/game_not_installed'
                not_playing:
                  $ref: '#/components/examples/not_playing'
                too_many_orders:
                  $ref: '#/components/examples/too_many_orders'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          $ref: '#/components/responses/invalid_request.unknown_order'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tables/{id}/resign:
    post:
      operationId: resign
      tags:
      - Play
      summary: Resign
      description: The caller ranks behind all who play on. A bot plays their seat out, unless only one
        seat is left in the game.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Empty'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableView'
              examples:
                bambam:
                  $ref: '#/components/examples/TableView.bambam'
                tapas:
                  $ref: '#/components/examples/TableView.tapas'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_seated'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/game_not_installed.not_playing'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tables/{id}/return:
    post:
      operationId: return_to_seat
      tags:
      - Play
      summary: Take the caller's seat back from the bot that stood in after their timeouts
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Empty'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableView'
              examples:
                bambam:
                  $ref: '#/components/examples/TableView.bambam'
                tapas:
                  $ref: '#/components/examples/TableView.tapas'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_seated'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: '`already_resigned`: The caller has resigned. `game_not_installed`: The table''s
            game is not installed. `not_playing`: No game is in play at this table.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                already_resigned:
                  $ref: '#/components/examples/already_resigned'
                game_not_installed:
                  $ref: '#/components/examples/game_not_installed'
                not_playing:
                  $ref: '#/components/examples/not_playing'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tables/{id}/record:
    get:
      operationId: get_record
      tags:
      - Play
      summary: Get the record of a table that is finished or abandoned
      description: It shows every card, and `sobremesa verify` checks it offline. A private table's record
        is for its players.
      security:
      - {}
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableRecord'
        '304':
          $ref: '#/components/responses/not_modified'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.private_table'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/game_not_installed.not_over'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tables/{id}/review:
    post:
      operationId: start_review
      tags:
      - Play
      summary: Have the workers look for the turning points of a table that is over
      description: It is for those who may get the record. A game is reviewed once, so asking again is
        harmless. The work gives way to games that people are playing; get the review until it is `done`.
      security:
      - {}
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Empty'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReviewView'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.private_table'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: '`game_not_installed`: The table''s game is not installed. `not_over`: The game
            is not over. `too_long_to_review`: The game is too long for the service to review.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_installed:
                  $ref: '#/components/examples/game_not_installed'
                not_over:
                  $ref: '#/components/examples/not_over'
                too_long_to_review:
                  $ref: '#/components/examples/too_long_to_review'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
    get:
      operationId: get_review
      tags:
      - Play
      summary: Get the turning points of a table that is over, as `sobremesa review` lists them
      security:
      - {}
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReviewView'
        '304':
          $ref: '#/components/responses/not_modified'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.private_table'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/game_not_installed.not_over'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tables/{id}/stream:
    get:
      operationId: stream_table
      tags:
      - Live
      summary: Follow a table
      description: Each version is one message, whose `id` is the version. The stream ends when the table
        is over. A client that has the last version of such a table gets 204, which stops an EventSource.
        It also ends once the caller may no longer see what they asked for.
      security:
      - {}
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - in: query
        name: ticket
        description: From POST /v1/me/tickets, in place of a token.
        schema:
          type: string
        required: false
      - in: query
        name: invite
        description: A private table's invite code.
        schema:
          type: string
        required: false
      - in: query
        name: viewer
        description: 'Once the table is over: see it as this seat did, or with `all` cards open.'
        schema:
          type: string
          pattern: ^([0-9]{1,2}|all|spectator)$
        required: false
      - in: query
        name: after
        description: Start after this version. Last-Event-ID outranks it.
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
        required: false
      - $ref: '#/components/parameters/Last-Event-ID'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Server-sent events. The schema is that of each one's `data`.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            text/event-stream:
              schema:
                $ref: '#/components/schemas/TableUpdate'
        '204':
          $ref: '#/components/responses/nothing_more'
        '400':
          $ref: '#/components/responses/bad_request'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.private_table'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/game_not_installed.not_over'
        '422':
          $ref: '#/components/responses/invalid_request.no_such_seat'
        '429':
          $ref: '#/components/responses/rate_limited.too_many_streams'
        default:
          $ref: '#/components/responses/any_error'
  /v1/me/stream:
    get:
      operationId: stream_notices
      tags:
      - Live
      summary: Follow all the caller's tables and tournaments
      description: A new stream starts from now, so list the waiting tables once it is open. The newest
        200 messages are kept for a day, to resume from. A turn that passes at once may go untold.
      security:
      - token: []
      parameters:
      - in: query
        name: ticket
        description: From POST /v1/me/tickets, in place of a token.
        schema:
          type: string
        required: false
      - in: query
        name: after
        description: Start after the message with this id. Last-Event-ID outranks it.
        schema:
          type: string
          pattern: ^[0-9]{1,15}-[0-9]{1,9}$
        required: false
      - $ref: '#/components/parameters/Last-Event-ID'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Server-sent events. The schema is that of each one's `data`.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            text/event-stream:
              schema:
                $ref: '#/components/schemas/Message'
        '204':
          $ref: '#/components/responses/nothing_more'
        '400':
          $ref: '#/components/responses/bad_request'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited.too_many_streams'
        default:
          $ref: '#/components/responses/any_error'
  /v1/socket:
    get:
      operationId: open_socket
      tags:
      - Live
      summary: Open a WebSocket, to follow many tables and tournaments and to act at them
      description: Each message is JSON text. The server answers the client's in order, each with an `ok`
        or an `error`. Each counts as a request, and each follow as an open stream.
      security:
      - {}
      - token: []
      parameters:
      - in: query
        name: ticket
        description: From POST /v1/me/tickets, in place of a token.
        schema:
          type: string
        required: false
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '101':
          description: The socket is open.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          x-messages:
            client:
              $ref: '#/components/schemas/ClientMessage'
            server:
              $ref: '#/components/schemas/ServerMessage'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.foreign_origin'
        '422':
          $ref: '#/components/responses/invalid_request'
        '426':
          $ref: '#/components/responses/upgrade_required'
        '429':
          $ref: '#/components/responses/rate_limited.too_many_streams'
        default:
          $ref: '#/components/responses/any_error'
  /v1/matches:
    post:
      operationId: quick_match
      tags:
      - Finding a game
      summary: Sit at the next table of a game and size
      description: Only those who ask for the same options, clock and terms meet. Asking again while the
        table is open gives the same one. To cancel, leave the seat.
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MatchWish'
            examples:
              bambam:
                $ref: '#/components/examples/MatchWish.bambam'
              tapas:
                $ref: '#/components/examples/MatchWish.tapas'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableView'
              examples:
                bambam:
                  $ref: '#/components/examples/TableView.bambam'
                tapas:
                  $ref: '#/components/examples/TableView.tapas'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '409':
          $ref: '#/components/responses/too_many_tables'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          description: '`idempotency_key_reused`: The idempotency key was already used for another request.
            `invalid_request`: A field is missing, unknown or of the wrong type. `invalid_setup`: The
            game, options and seats do not make a table.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                invalid_setup:
                  $ref: '#/components/examples/invalid_setup'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tables/{id}/rematch:
    post:
      operationId: rematch
      tags:
      - Finding a game
      summary: Offer a rematch, or accept one
      description: All of a table's players who ask get the same new table, with the same options and
        cards. A seat is kept for each of them, and they hear of it on their own stream.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RematchWish'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableView'
              examples:
                bambam:
                  $ref: '#/components/examples/TableView.bambam'
                tapas:
                  $ref: '#/components/examples/TableView.tapas'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          description: '`banned`: The operator has banned the player. `not_seated`: The caller has no
            seat at this table. `removed_from_table`: The table''s creator has removed the caller.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
                not_seated:
                  $ref: '#/components/examples/not_seated'
                removed_from_table:
                  $ref: '#/components/examples/removed_from_table'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: '`game_not_installed`: The table''s game is not installed. `not_open`: The table
            is no longer waiting for players. `not_over`: The game is not over. `table_full`: No seat
            is left. `too_many_tables`: The caller is at as many unfinished tables as one may be.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_installed:
                  $ref: '#/components/examples/game_not_installed'
                not_open:
                  $ref: '#/components/examples/not_open'
                not_over:
                  $ref: '#/components/examples/not_over'
                table_full:
                  $ref: '#/components/examples/table_full'
                too_many_tables:
                  $ref: '#/components/examples/too_many_tables'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          description: '`idempotency_key_reused`: The idempotency key was already used for another request.
            `invalid_request`: A field is missing, unknown or of the wrong type. `invalid_setup`: The
            game, options and seats do not make a table.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                invalid_setup:
                  $ref: '#/components/examples/invalid_setup'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/me/tables:
    get:
      operationId: list_my_tables
      tags:
      - Finding a game
      summary: List the tables that the caller sits at, opened or is invited to, newest first
      security:
      - token: []
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9a-z:~-]{1,200}$
        required: false
      - in: query
        name: game
        description: Only tables of this game.
        schema:
          type: string
        required: false
      - in: query
        name: status
        schema:
          type: string
          enum:
          - open
          - playing
          - finished
          - abandoned
        required: false
      - in: query
        name: opponent
        description: Only tables at which this player sits too.
        schema:
          type: string
        required: false
      - in: query
        name: since
        description: Only tables opened at or after this time. RFC 3339, or a date for its midnight in
          UTC.
        schema:
          type: string
          format: date-time
        required: false
      - in: query
        name: before
        description: Only tables opened before this time. RFC 3339, or a date for its midnight in UTC.
        schema:
          type: string
          format: date-time
        required: false
      - in: query
        name: waiting
        description: If true, only tables that wait for the caller.
        schema:
          type: boolean
        required: false
      - in: query
        name: invited
        description: If true, only tables that keep a seat for the caller.
        schema:
          type: boolean
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableSummaryPage'
        '304':
          $ref: '#/components/responses/not_modified'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/players/{id}/tables:
    get:
      operationId: list_player_tables
      tags:
      - Finding a game
      summary: List the public tables that a player sits at, newest first
      security:
      - {}
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9a-z:~-]{1,200}$
        required: false
      - in: query
        name: game
        description: Only tables of this game.
        schema:
          type: string
        required: false
      - in: query
        name: status
        schema:
          type: string
          enum:
          - open
          - playing
          - finished
          - abandoned
        required: false
      - in: query
        name: opponent
        description: Only tables at which this player sits too.
        schema:
          type: string
        required: false
      - in: query
        name: since
        description: Only tables opened at or after this time. RFC 3339, or a date for its midnight in
          UTC.
        schema:
          type: string
          format: date-time
        required: false
      - in: query
        name: before
        description: Only tables opened before this time. RFC 3339, or a date for its midnight in UTC.
        schema:
          type: string
          format: date-time
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableSummaryPage'
        '304':
          $ref: '#/components/responses/not_modified'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/scoreboards/{game}:
    get:
      operationId: get_scoreboard
      tags:
      - Scoreboards
      summary: List a game's players, by rating and then by wins. Those with no rated game come last
      security:
      - {}
      - token: []
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          examples:
          - bambam
          - tapas
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9a-z:~-]{1,200}$
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScoreboardRowPage'
        '304':
          $ref: '#/components/responses/not_modified'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/scoreboards/{game}/players/{id}:
    get:
      operationId: get_scoreboard_row
      tags:
      - Scoreboards
      summary: Get one player's row of a scoreboard
      security:
      - {}
      - token: []
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          examples:
          - bambam
          - tapas
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScoreboardRow'
        '304':
          $ref: '#/components/responses/not_modified'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/players/{id}/scores:
    get:
      operationId: list_player_scores
      tags:
      - Scoreboards
      summary: List a player's row of each scoreboard that they are on
      security:
      - {}
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9a-z:~-]{1,200}$
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameScoresPage'
        '304':
          $ref: '#/components/responses/not_modified'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/scoreboards/{game}/players/{id}/history:
    get:
      operationId: list_rating_changes
      tags:
      - Scoreboards
      summary: List a player's rating after each rated game, newest first
      description: Games at private tables are listed only for the player themself.
      security:
      - {}
      - token: []
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          examples:
          - bambam
          - tapas
      - name: id
        in: path
        required: true
        schema:
          type: string
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9a-z:~-]{1,200}$
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RatingChangePage'
        '304':
          $ref: '#/components/responses/not_modified'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/players/{id}/figures:
    get:
      operationId: list_figures
      tags:
      - Scoreboards
      summary: List a player's places in each game that they have played
      description: Games at private tables count only when the player themself asks. A game that ended
        before each seat had had a turn does not count.
      security:
      - {}
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9a-z:~-]{1,200}$
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameFiguresPage'
        '304':
          $ref: '#/components/responses/not_modified'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/players/{id}/head-to-head/{game}:
    get:
      operationId: list_head_to_head
      tags:
      - Scoreboards
      summary: List how a player has done against each opponent in a game, the most met first
      description: The same games count as in their figures. House bots are not listed.
      security:
      - {}
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: game
        in: path
        required: true
        schema:
          type: string
          examples:
          - bambam
          - tapas
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9a-z:~-]{1,200}$
        required: false
      - in: query
        name: opponent
        description: Only this player's row.
        schema:
          type: string
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HeadToHeadPage'
        '304':
          $ref: '#/components/responses/not_modified'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments:
    post:
      operationId: create_tournament
      tags:
      - Tournaments
      summary: Create a tournament. The caller is its host
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTournament'
            examples:
              bambam:
                $ref: '#/components/examples/NewTournament.bambam'
              tapas:
                $ref: '#/components/examples/NewTournament.tapas'
      responses:
        '201':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_league_host'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/league_limit'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          description: '`idempotency_key_reused`: The idempotency key was already used for another request.
            `invalid_league`: That does not fit the league. `invalid_name`: That cannot be a name. `invalid_plan`:
            The game, format and table sizes do not make a tournament. `invalid_request`: A field is missing,
            unknown or of the wrong type.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
                invalid_league:
                  $ref: '#/components/examples/invalid_league'
                invalid_name:
                  $ref: '#/components/examples/invalid_name'
                invalid_plan:
                  $ref: '#/components/examples/invalid_plan'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
    get:
      operationId: list_tournaments
      tags:
      - Tournaments
      summary: List the tournaments, newest first
      security:
      - {}
      - token: []
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9a-z:~-]{1,200}$
        required: false
      - in: query
        name: game
        description: Only tournaments of this game.
        schema:
          type: string
        required: false
      - in: query
        name: status
        schema:
          type: string
          enum:
          - open
          - playing
          - finished
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentSummaryPage'
        '304':
          $ref: '#/components/responses/not_modified'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/me/tournaments:
    get:
      operationId: list_my_tournaments
      tags:
      - Tournaments
      summary: List the tournaments that the caller hosts, judges or has entered, newest first
      security:
      - token: []
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9a-z:~-]{1,200}$
        required: false
      - in: query
        name: game
        description: Only tournaments of this game.
        schema:
          type: string
        required: false
      - in: query
        name: status
        schema:
          type: string
          enum:
          - open
          - playing
          - finished
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentSummaryPage'
        '304':
          $ref: '#/components/responses/not_modified'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}:
    get:
      operationId: get_tournament
      tags:
      - Tournaments
      summary: Get a tournament, with its rounds and standings
      description: With `after` and `wait` it is a long poll, which also ends when the tournament has
        finished.
      security:
      - {}
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - in: query
        name: after
        description: The last version that the caller has.
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
        required: false
      - in: query
        name: wait
        description: Wait up to this many seconds for the version to pass `after`.
        schema:
          type: number
          minimum: 0.0
          maximum: 60.0
          default: 0.0
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        '304':
          $ref: '#/components/responses/not_modified'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited.too_many_streams'
        default:
          $ref: '#/components/responses/any_error'
    patch:
      operationId: change_tournament
      tags:
      - Tournaments
      summary: 'Change settings: any before the start, and afterwards those that rewrite nothing'
      description: A new clock or `round_seconds` applies from the next round.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SettingsChange'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          description: '`banned`: The operator has banned the player. `not_host`: Only the tournament''s
            host may do this. `not_league_host`: Only the league''s host may do this.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
                not_host:
                  $ref: '#/components/examples/not_host'
                not_league_host:
                  $ref: '#/components/examples/not_league_host'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: '`league_limit`: The league has as many of these as one may. `setting_fixed`: Changing
            that setting now would rewrite what has been played. `tournament_limit`: The tournament has
            as many of these as one may. `tournament_over`: The tournament has finished.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                league_limit:
                  $ref: '#/components/examples/league_limit'
                setting_fixed:
                  $ref: '#/components/examples/setting_fixed'
                tournament_limit:
                  $ref: '#/components/examples/tournament_limit'
                tournament_over:
                  $ref: '#/components/examples/tournament_over'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          description: '`invalid_league`: That does not fit the league. `invalid_name`: That cannot be
            a name. `invalid_plan`: The game, format and table sizes do not make a tournament. `invalid_request`:
            A field is missing, unknown or of the wrong type.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_league:
                  $ref: '#/components/examples/invalid_league'
                invalid_name:
                  $ref: '#/components/examples/invalid_name'
                invalid_plan:
                  $ref: '#/components/examples/invalid_plan'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}/stream:
    get:
      operationId: stream_tournament
      tags:
      - Tournaments
      summary: Follow a tournament, as a projector's page does
      description: Each message is the whole tournament, and its `id` is the version. The first comes
        at once, unless the caller has the newest version. Versions that follow closely come as one, so
        that a stream carries at most about 100 KB a second.
      security:
      - {}
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - in: query
        name: ticket
        description: From POST /v1/me/tickets, in place of a token.
        schema:
          type: string
        required: false
      - in: query
        name: after
        description: The last version that the caller has. Last-Event-ID outranks it.
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
        required: false
      - $ref: '#/components/parameters/Last-Event-ID'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Server-sent events. The schema is that of each one's `data`.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            text/event-stream:
              schema:
                $ref: '#/components/schemas/TournamentView'
        '204':
          $ref: '#/components/responses/nothing_more'
        '400':
          $ref: '#/components/responses/bad_request'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited.too_many_streams'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}/standings.csv:
    get:
      operationId: get_standings_csv
      tags:
      - Tournaments
      summary: Get the standings for a spreadsheet. A name that would be a formula gets an apostrophe
      security:
      - {}
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - in: query
        name: separator
        description: With `semicolon`, the decimal mark is a comma.
        schema:
          type: string
          enum:
          - comma
          - semicolon
          default: comma
        required: false
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            text/csv:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}/hand-over:
    post:
      operationId: hand_over_tournament
      tags:
      - Tournaments
      summary: Make another player the host. Only they can hand it back
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewHost'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_host'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/too_many_tables'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          description: '`idempotency_key_reused`: The idempotency key was already used for another request.
            `invalid_name`: That cannot be a name. `invalid_request`: A field is missing, unknown or of
            the wrong type.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
                invalid_name:
                  $ref: '#/components/examples/invalid_name'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}/record:
    get:
      operationId: get_tournament_record
      tags:
      - Tournaments
      summary: Get the record of a finished tournament
      description: It holds every game's record. `sobremesa verify` checks the games, the pairings and
        the standings offline.
      security:
      - {}
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentRecord'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/game_not_installed.tournament_not_over'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}/entrants:
    post:
      operationId: enter_tournament
      tags:
      - Tournament entrants
      summary: Enter a tournament, or as its host, enter a house bot or invite a player
      description: A player who enters twice is one entrant. An outside bot enters as any player does.
        An invited player accepts by entering, and declines by dropping.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewEntrant'
      responses:
        '201':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntrantView'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          description: '`banned`: The operator has banned the player. `disqualified`: The entrant is disqualified.
            `not_host`: Only the tournament''s host may do this. `not_invited`: The tournament is by invitation.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
                disqualified:
                  $ref: '#/components/examples/disqualified'
                not_host:
                  $ref: '#/components/examples/not_host'
                not_invited:
                  $ref: '#/components/examples/not_invited'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: '`already_entered`: The caller is another entrant of this tournament. `entries_closed`:
            The tournament takes no more entrants. `on_roster`: The roster has an unclaimed row with the
            caller''s name. `too_many_tables`: The caller is at as many unfinished tables as one may be.
            `tournament_full`: The tournament has reached its cap. `tournament_limit`: The tournament
            has as many of these as one may. `tournament_over`: The tournament has finished. `wrong_play`:
            That is only for a tournament online, or only for one in person.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                already_entered:
                  $ref: '#/components/examples/already_entered'
                entries_closed:
                  $ref: '#/components/examples/entries_closed'
                on_roster:
                  $ref: '#/components/examples/on_roster'
                too_many_tables:
                  $ref: '#/components/examples/too_many_tables'
                tournament_full:
                  $ref: '#/components/examples/tournament_full'
                tournament_limit:
                  $ref: '#/components/examples/tournament_limit'
                tournament_over:
                  $ref: '#/components/examples/tournament_over'
                wrong_play:
                  $ref: '#/components/examples/wrong_play'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          description: '`idempotency_key_reused`: The idempotency key was already used for another request.
            `invalid_name`: That cannot be a name. `invalid_request`: A field is missing, unknown or of
            the wrong type. `invalid_setup`: The game, options and seats do not make a table.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
                invalid_name:
                  $ref: '#/components/examples/invalid_name'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                invalid_setup:
                  $ref: '#/components/examples/invalid_setup'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
    get:
      operationId: list_entrants
      tags:
      - Tournament entrants
      summary: List a tournament's entrants, in order of entry
      security:
      - {}
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntrantViewPage'
        '304':
          $ref: '#/components/responses/not_modified'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}/check-in:
    post:
      operationId: check_in_many
      tags:
      - Tournament entrants
      summary: Check in many entrants at once. Any who have left, or have yet to accept, are passed over
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CheckIns'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_official'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: '`entries_closed`: The tournament takes no more entrants. `tournament_full`: The
            tournament has reached its cap. `tournament_limit`: The tournament has as many of these as
            one may. `tournament_over`: The tournament has finished.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                entries_closed:
                  $ref: '#/components/examples/entries_closed'
                tournament_full:
                  $ref: '#/components/examples/tournament_full'
                tournament_limit:
                  $ref: '#/components/examples/tournament_limit'
                tournament_over:
                  $ref: '#/components/examples/tournament_over'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}/entrants/{entrant}/check-in:
    post:
      operationId: check_in
      tags:
      - Tournament entrants
      summary: Check in, to be paired from the next round on
      description: '`entrant` is an id, or `me`. The host and the judges may check anyone in.'
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: entrant
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Arrival'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntrantView'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          description: '`banned`: The operator has banned the player. `disqualified`: The entrant is disqualified.
            `not_entrant`: Only an entrant may do this. `not_official`: Only the tournament''s host or
            one of its judges may do this.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
                disqualified:
                  $ref: '#/components/examples/disqualified'
                not_entrant:
                  $ref: '#/components/examples/not_entrant'
                not_official:
                  $ref: '#/components/examples/not_official'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: '`already_entered`: The caller is another entrant of this tournament. `entrant_banned`:
            The entrant''s player is banned. `entries_closed`: The tournament takes no more entrants.
            `not_accepted`: The player has not accepted the host''s invitation. `too_many_tables`: The
            caller is at as many unfinished tables as one may be. `tournament_full`: The tournament has
            reached its cap. `tournament_limit`: The tournament has as many of these as one may. `tournament_over`:
            The tournament has finished.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                already_entered:
                  $ref: '#/components/examples/already_entered'
                entrant_banned:
                  $ref: '#/components/examples/entrant_banned'
                entries_closed:
                  $ref: '#/components/examples/entries_closed'
                not_accepted:
                  $ref: '#/components/examples/not_accepted'
                too_many_tables:
                  $ref: '#/components/examples/too_many_tables'
                tournament_full:
                  $ref: '#/components/examples/tournament_full'
                tournament_limit:
                  $ref: '#/components/examples/tournament_limit'
                tournament_over:
                  $ref: '#/components/examples/tournament_over'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}/entrants/{entrant}/drop:
    post:
      operationId: drop_entrant
      tags:
      - Tournament entrants
      summary: 'Drop out of the rounds to come. A game in play goes on: resign there to leave it too'
      description: '`entrant` is an id, or `me`. The host and the judges may drop anyone else, who then
        forfeits a game in play.'
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: entrant
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Dropping'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntrantView'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_official'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/tournament_limit.tournament_over'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}/entrants/{entrant}/rejoin:
    post:
      operationId: rejoin
      tags:
      - Tournament entrants
      summary: Rejoin after dropping, with no points for the rounds missed. `entrant` is an id, or `me`
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: entrant
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Arrival'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntrantView'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          description: '`banned`: The operator has banned the player. `disqualified`: The entrant is disqualified.
            `not_entrant`: Only an entrant may do this. `not_official`: Only the tournament''s host or
            one of its judges may do this.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
                disqualified:
                  $ref: '#/components/examples/disqualified'
                not_entrant:
                  $ref: '#/components/examples/not_entrant'
                not_official:
                  $ref: '#/components/examples/not_official'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: '`already_entered`: The caller is another entrant of this tournament. `entrant_banned`:
            The entrant''s player is banned. `entries_closed`: The tournament takes no more entrants.
            `not_accepted`: The player has not accepted the host''s invitation. `too_many_tables`: The
            caller is at as many unfinished tables as one may be. `tournament_full`: The tournament has
            reached its cap. `tournament_limit`: The tournament has as many of these as one may. `tournament_over`:
            The tournament has finished.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                already_entered:
                  $ref: '#/components/examples/already_entered'
                entrant_banned:
                  $ref: '#/components/examples/entrant_banned'
                entries_closed:
                  $ref: '#/components/examples/entries_closed'
                not_accepted:
                  $ref: '#/components/examples/not_accepted'
                too_many_tables:
                  $ref: '#/components/examples/too_many_tables'
                tournament_full:
                  $ref: '#/components/examples/tournament_full'
                tournament_limit:
                  $ref: '#/components/examples/tournament_limit'
                tournament_over:
                  $ref: '#/components/examples/tournament_over'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}/pledge:
    post:
      operationId: pledge_for_next_table
      tags:
      - Tournament entrants
      summary: Pledge entropy for the caller's next table, in place of any earlier pledge
      description: A pledge serves for one table. Send the next one as `next_pledge` beside the reveal,
        or here if there was no reveal.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPledge'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntrantView'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_entrant'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/tournament_limit.tournament_over'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          $ref: '#/components/responses/invalid_request.pledge_reused'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}/roster:
    post:
      operationId: enter_roster
      tags:
      - Tournament entrants
      summary: Enter everyone in a CSV, .xlsx or .ods file or a plain list, or nobody
      description: A name that is already an entrant's is not entered again, so a longer roster can be
        sent later. The file's own bytes say what kind it is. Only the names are stored.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - in: query
        name: sheet
        description: The name of the workbook's sheet to read.
        schema:
          type: string
          minLength: 1
          maxLength: 500
        required: false
      - in: query
        name: header_row
        description: The row above the names, or 0 if they start at the top.
        schema:
          type: integer
          minimum: 0
          maximum: 20000
        required: false
      - in: query
        name: name_columns
        description: Headings or column letters, in the order of the name's parts. `$B` is a letter.
        schema:
          type: string
          minLength: 1
          maxLength: 500
        required: false
      - in: query
        name: repeated
        description: For a name that is twice in the file, if nothing tells.
        schema:
          type: string
          enum:
          - add
          - skip
        required: false
      - in: query
        name: already_entered
        description: For a name that is an entrant's. `add` a walk-in.
        schema:
          type: string
          enum:
          - add
          - skip
        required: false
      - in: query
        name: dry_run
        description: Answer as usual, but enter nobody.
        schema:
          type: boolean
        required: false
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          text/csv:
            schema:
              type: string
              format: binary
      responses:
        '201':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EnteredRoster'
        '400':
          $ref: '#/components/responses/bad_request'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_host'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: '`entries_closed`: The tournament takes no more entrants. `name_entered`: An entrant
            has that name already, and may be another person. `too_many_tables`: The caller is at as many
            unfinished tables as one may be. `tournament_full`: The tournament has reached its cap. `tournament_limit`:
            The tournament has as many of these as one may. `tournament_over`: The tournament has finished.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                entries_closed:
                  $ref: '#/components/examples/entries_closed'
                name_entered:
                  $ref: '#/components/examples/name_entered'
                too_many_tables:
                  $ref: '#/components/examples/too_many_tables'
                tournament_full:
                  $ref: '#/components/examples/tournament_full'
                tournament_limit:
                  $ref: '#/components/examples/tournament_limit'
                tournament_over:
                  $ref: '#/components/examples/tournament_over'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          description: '`bad_roster`: The roster cannot be read in just one way. `idempotency_key_reused`:
            The idempotency key was already used for another request. `invalid_request`: A field is missing,
            unknown or of the wrong type.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_roster:
                  $ref: '#/components/examples/bad_roster'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}/roster/columns:
    post:
      operationId: list_roster_columns
      tags:
      - Tournament entrants
      summary: List a roster's sheets and columns, to choose `name_columns` from. Nothing is stored
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - in: query
        name: sheet
        description: The name of the workbook's sheet to read.
        schema:
          type: string
          minLength: 1
          maxLength: 500
        required: false
      - in: query
        name: header_row
        description: The row above the names, or 0 if they start at the top.
        schema:
          type: integer
          minimum: 0
          maximum: 20000
        required: false
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          text/csv:
            schema:
              type: string
              format: binary
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RosterOutline'
        '400':
          $ref: '#/components/responses/bad_request'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_host'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          $ref: '#/components/responses/bad_roster.invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}/claims:
    get:
      operationId: list_claim_codes
      tags:
      - Tournament entrants
      summary: List the entrants with their claim codes, for the host to hand out
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RosterEntrantPage'
        '304':
          $ref: '#/components/responses/not_modified'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_host'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
    post:
      operationId: claim_entrant
      tags:
      - Tournament entrants
      summary: Become the entrant that a claim code stands for. A code works once
      description: With a token, the caller's own player takes the entrant's place. Without one, the reply
        holds a token for the roster's player; to be able to ask for it again, send a random Idempotency-Key
        of at least 16 characters.
      security:
      - {}
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - in: query
        name: dry_run
        description: Only say whose code it is.
        schema:
          type: boolean
          default: false
        required: false
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewClaim'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Claimed'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          description: '`bad_claim_code`: That is not one of the tournament''s claim codes. `banned`:
            The operator has banned the player. `sign_up_closed`: This service''s players are made by
            its operator.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_claim_code:
                  $ref: '#/components/examples/bad_claim_code'
                banned:
                  $ref: '#/components/examples/banned'
                sign_up_closed:
                  $ref: '#/components/examples/sign_up_closed'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: '`already_claimed`: The claim code has been used. `already_entered`: The caller
            is another entrant of this tournament. `not_accepted`: The player has not accepted the host''s
            invitation. `table_in_play`: A table that this depends on is still in play.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                already_claimed:
                  $ref: '#/components/examples/already_claimed'
                already_entered:
                  $ref: '#/components/examples/already_entered'
                not_accepted:
                  $ref: '#/components/examples/not_accepted'
                table_in_play:
                  $ref: '#/components/examples/table_in_play'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused.invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}/entrants/{entrant}:
    patch:
      operationId: rename_entrant
      tags:
      - Tournament entrants
      summary: Rename a roster's row or a house bot. A player's own name is theirs to change
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: entrant
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RowName'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntrantView'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          description: '`banned`: The operator has banned the player. `not_host`: Only the tournament''s
            host may do this. `not_your_name`: The entrant is a player who chooses their own name.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
                not_host:
                  $ref: '#/components/examples/not_host'
                not_your_name:
                  $ref: '#/components/examples/not_your_name'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: '`already_entered`: The caller is another entrant of this tournament. `not_accepted`:
            The player has not accepted the host''s invitation. `tournament_limit`: The tournament has
            as many of these as one may.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                already_entered:
                  $ref: '#/components/examples/already_entered'
                not_accepted:
                  $ref: '#/components/examples/not_accepted'
                tournament_limit:
                  $ref: '#/components/examples/tournament_limit'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          $ref: '#/components/responses/invalid_name.invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}/entrants/{entrant}/merge:
    post:
      operationId: merge_entrants
      tags:
      - Tournament entrants
      summary: Merge a duplicate that has not played into the entrant to keep, which is the reply
      description: If nobody has claimed the one that is kept, it goes to the duplicate's player.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: entrant
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Duplicate'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntrantView'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_host'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: '`already_entered`: The caller is another entrant of this tournament. `entrant_banned`:
            The entrant''s player is banned. `not_accepted`: The player has not accepted the host''s invitation.
            `table_in_play`: A table that this depends on is still in play. `tournament_limit`: The tournament
            has as many of these as one may. `tournament_over`: The tournament has finished.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                already_entered:
                  $ref: '#/components/examples/already_entered'
                entrant_banned:
                  $ref: '#/components/examples/entrant_banned'
                not_accepted:
                  $ref: '#/components/examples/not_accepted'
                table_in_play:
                  $ref: '#/components/examples/table_in_play'
                tournament_limit:
                  $ref: '#/components/examples/tournament_limit'
                tournament_over:
                  $ref: '#/components/examples/tournament_over'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          description: '`invalid_entrants`: The ruling does not fit these entrants. `invalid_name`: That
            cannot be a name. `invalid_request`: A field is missing, unknown or of the wrong type.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_entrants:
                  $ref: '#/components/examples/invalid_entrants'
                invalid_name:
                  $ref: '#/components/examples/invalid_name'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}/entrants/{entrant}/claim-code:
    post:
      operationId: issue_claim_code
      tags:
      - Tournament entrants
      summary: Issue a new claim code, between games. Whoever held the place loses it
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: entrant
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Reasoned'
      responses:
        '201':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RosterEntrant'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_host'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: '`already_entered`: The caller is another entrant of this tournament. `entrant_banned`:
            The entrant''s player is banned. `not_accepted`: The player has not accepted the host''s invitation.
            `table_in_play`: A table that this depends on is still in play. `tournament_limit`: The tournament
            has as many of these as one may. `tournament_over`: The tournament has finished.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                already_entered:
                  $ref: '#/components/examples/already_entered'
                entrant_banned:
                  $ref: '#/components/examples/entrant_banned'
                not_accepted:
                  $ref: '#/components/examples/not_accepted'
                table_in_play:
                  $ref: '#/components/examples/table_in_play'
                tournament_limit:
                  $ref: '#/components/examples/tournament_limit'
                tournament_over:
                  $ref: '#/components/examples/tournament_over'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          description: '`idempotency_key_reused`: The idempotency key was already used for another request.
            `invalid_entrants`: The ruling does not fit these entrants. `invalid_name`: That cannot be
            a name. `invalid_request`: A field is missing, unknown or of the wrong type.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
                invalid_entrants:
                  $ref: '#/components/examples/invalid_entrants'
                invalid_name:
                  $ref: '#/components/examples/invalid_name'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}/start:
    post:
      operationId: start_tournament
      tags:
      - Tournaments
      summary: Start a tournament. Starting it again changes nothing
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Empty'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_host'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: '`no_such_round`: That round is not the next to be played. `no_winner`: A knockout
            table has no winner, so the next round cannot be paired. `table_in_play`: A table that this
            depends on is still in play. `too_few_entrants`: The entrants do not fill one table. `too_many_tables`:
            The caller is at as many unfinished tables as one may be. `tournament_over`: The tournament
            has finished.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                no_such_round:
                  $ref: '#/components/examples/no_such_round'
                no_winner:
                  $ref: '#/components/examples/no_winner'
                table_in_play:
                  $ref: '#/components/examples/table_in_play'
                too_few_entrants:
                  $ref: '#/components/examples/too_few_entrants'
                too_many_tables:
                  $ref: '#/components/examples/too_many_tables'
                tournament_over:
                  $ref: '#/components/examples/tournament_over'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}/preview:
    get:
      operationId: preview_round
      tags:
      - Tournaments
      summary: Preview the next round's pairings, before the start or between rounds
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundPreview'
        '304':
          $ref: '#/components/responses/not_modified'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_official'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: '`no_such_round`: That round is not the next to be played. `no_winner`: A knockout
            table has no winner, so the next round cannot be paired. `table_in_play`: A table that this
            depends on is still in play. `too_few_entrants`: The entrants do not fill one table. `tournament_over`:
            The tournament has finished.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                no_such_round:
                  $ref: '#/components/examples/no_such_round'
                no_winner:
                  $ref: '#/components/examples/no_winner'
                table_in_play:
                  $ref: '#/components/examples/table_in_play'
                too_few_entrants:
                  $ref: '#/components/examples/too_few_entrants'
                tournament_over:
                  $ref: '#/components/examples/tournament_over'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}/swaps:
    post:
      operationId: swap_seats
      tags:
      - Tournaments
      summary: Have two entrants change places in the previewed round. Either may have the bye
      description: Swaps lapse if the entrants, a result or the settings change before the round is released.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Swap'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_host'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: '`no_such_round`: That round is not the next to be played. `no_winner`: A knockout
            table has no winner, so the next round cannot be paired. `table_in_play`: A table that this
            depends on is still in play. `too_few_entrants`: The entrants do not fill one table. `tournament_limit`:
            The tournament has as many of these as one may. `tournament_over`: The tournament has finished.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                no_such_round:
                  $ref: '#/components/examples/no_such_round'
                no_winner:
                  $ref: '#/components/examples/no_winner'
                table_in_play:
                  $ref: '#/components/examples/table_in_play'
                too_few_entrants:
                  $ref: '#/components/examples/too_few_entrants'
                tournament_limit:
                  $ref: '#/components/examples/tournament_limit'
                tournament_over:
                  $ref: '#/components/examples/tournament_over'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          description: '`idempotency_key_reused`: The idempotency key was already used for another request.
            `invalid_entrants`: The ruling does not fit these entrants. `invalid_name`: That cannot be
            a name. `invalid_request`: A field is missing, unknown or of the wrong type.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
                invalid_entrants:
                  $ref: '#/components/examples/invalid_entrants'
                invalid_name:
                  $ref: '#/components/examples/invalid_name'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}/apart:
    post:
      operationId: keep_apart
      tags:
      - Tournaments
      summary: Keep two entrants at different tables, in the rounds to come where the format allows it
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Separation'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_host'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/tournament_limit.tournament_over'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          description: '`invalid_entrants`: The ruling does not fit these entrants. `invalid_name`: That
            cannot be a name. `invalid_request`: A field is missing, unknown or of the wrong type.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_entrants:
                  $ref: '#/components/examples/invalid_entrants'
                invalid_name:
                  $ref: '#/components/examples/invalid_name'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}/withdraw:
    post:
      operationId: withdraw_round
      tags:
      - Tournaments
      summary: Take back the newest round, if nobody has moved in it, to pair it again
      description: Its tables are voided. The round can then be previewed, and waits to be released.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Withdrawal'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_host'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: '`no_such_round`: That round is not the next to be played. `round_begun`: Someone
            has played in the round, so it cannot be taken back. `tournament_limit`: The tournament has
            as many of these as one may. `tournament_over`: The tournament has finished.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                no_such_round:
                  $ref: '#/components/examples/no_such_round'
                round_begun:
                  $ref: '#/components/examples/round_begun'
                tournament_limit:
                  $ref: '#/components/examples/tournament_limit'
                tournament_over:
                  $ref: '#/components/examples/tournament_over'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          description: '`idempotency_key_reused`: The idempotency key was already used for another request.
            `invalid_name`: That cannot be a name. `invalid_request`: A field is missing, unknown or of
            the wrong type.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
                invalid_name:
                  $ref: '#/components/examples/invalid_name'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}/rounds:
    post:
      operationId: release_round
      tags:
      - Tournaments
      summary: Release the next round, where it waits for that. Releasing it again changes nothing
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoundRelease'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_host'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: '`no_such_round`: That round is not the next to be played. `no_winner`: A knockout
            table has no winner, so the next round cannot be paired. `table_in_play`: A table that this
            depends on is still in play. `too_few_entrants`: The entrants do not fill one table. `too_many_tables`:
            The caller is at as many unfinished tables as one may be. `tournament_over`: The tournament
            has finished.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                no_such_round:
                  $ref: '#/components/examples/no_such_round'
                no_winner:
                  $ref: '#/components/examples/no_winner'
                table_in_play:
                  $ref: '#/components/examples/table_in_play'
                too_few_entrants:
                  $ref: '#/components/examples/too_few_entrants'
                too_many_tables:
                  $ref: '#/components/examples/too_many_tables'
                tournament_over:
                  $ref: '#/components/examples/tournament_over'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused.invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}/stop:
    post:
      operationId: stop_tournament
      tags:
      - Tournaments
      summary: Pair no more rounds. The tournament finishes when its tables in play have
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Reasoned'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_host'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/tournament_over'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          $ref: '#/components/responses/invalid_name.invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}/call-off:
    post:
      operationId: call_off_tournament
      tags:
      - Tournaments
      summary: End a tournament with no winner. Its games in play are voided
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Reasoned'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_host'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/tournament_limit.tournament_over'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          $ref: '#/components/responses/invalid_name.invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}/reopen:
    post:
      operationId: reopen_tournament
      tags:
      - Tournaments
      summary: Undo a finish, a stop or a calling off. It then waits for a release or a stop
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Reasoned'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_host'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: '`too_many_tables`: The caller is at as many unfinished tables as one may be. `tournament_limit`:
            The tournament has as many of these as one may. `tournament_not_over`: The tournament has
            not finished. `tournament_over`: The tournament has finished.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many_tables:
                  $ref: '#/components/examples/too_many_tables'
                tournament_limit:
                  $ref: '#/components/examples/tournament_limit'
                tournament_not_over:
                  $ref: '#/components/examples/tournament_not_over'
                tournament_over:
                  $ref: '#/components/examples/tournament_over'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          description: '`idempotency_key_reused`: The idempotency key was already used for another request.
            `invalid_name`: That cannot be a name. `invalid_request`: A field is missing, unknown or of
            the wrong type.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
                invalid_name:
                  $ref: '#/components/examples/invalid_name'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}/tables/{table}/report:
    post:
      operationId: report_result
      tags:
      - Tournaments
      summary: Report the result of a table in person. An official's report counts at once
      description: An entrant's counts when another at the table reports the same. One who reports something
        else disputes it.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: table
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResultReport'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_at_table'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: '`result_settled`: An official has settled the table''s result. `tournament_limit`:
            The tournament has as many of these as one may. `wrong_play`: That is only for a tournament
            online, or only for one in person.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                result_settled:
                  $ref: '#/components/examples/result_settled'
                tournament_limit:
                  $ref: '#/components/examples/tournament_limit'
                wrong_play:
                  $ref: '#/components/examples/wrong_play'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          description: '`idempotency_key_reused`: The idempotency key was already used for another request.
            `invalid_name`: That cannot be a name. `invalid_request`: A field is missing, unknown or of
            the wrong type. `invalid_result`: The result does not fit the table.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
                invalid_name:
                  $ref: '#/components/examples/invalid_name'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                invalid_result:
                  $ref: '#/components/examples/invalid_result'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}/timer/pause:
    post:
      operationId: pause_timer
      tags:
      - Tournaments
      summary: Pause the round's timer. The clocks of online tables run on
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Empty'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_official'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/no_timer'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}/timer/resume:
    post:
      operationId: resume_timer
      tags:
      - Tournaments
      summary: Let the round's timer run again
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Empty'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_official'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/no_timer'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}/timer/extend:
    post:
      operationId: extend_timer
      tags:
      - Tournaments
      summary: Add to the round's time. A timer that has run out, or that it lacks, starts from now
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoreTime'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_official'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/no_timer'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused.invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}/judges/{player}:
    put:
      operationId: name_judge
      tags:
      - Tournament rulings
      summary: Name a player as a judge. Like the host, a judge sees no hidden card during play
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: player
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_host'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/tournament_limit'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
    delete:
      operationId: remove_judge
      tags:
      - Tournament rulings
      summary: Remove a judge. Their rulings stand
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: player
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_host'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}/rulings:
    get:
      operationId: list_rulings
      tags:
      - Tournament rulings
      summary: List a tournament's rulings, oldest first, each with its author and reason
      security:
      - {}
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RulingViewPage'
        '304':
          $ref: '#/components/responses/not_modified'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}/tables/{table}/result:
    post:
      operationId: correct_result
      tags:
      - Tournament rulings
      summary: Correct a table's result
      description: The standings and later pairings follow. Played rounds, the game's record and ratings
        stay.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: table
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Correction'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_official'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/table_in_play.tournament_limit'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          description: '`invalid_name`: That cannot be a name. `invalid_request`: A field is missing,
            unknown or of the wrong type. `invalid_result`: The result does not fit the table.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_name:
                  $ref: '#/components/examples/invalid_name'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                invalid_result:
                  $ref: '#/components/examples/invalid_result'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}/tables/{table}/end:
    post:
      operationId: end_table
      tags:
      - Tournament rulings
      summary: End a table that is in play. The game is scored as it stands
      description: Whoever has made no move is last, with no points.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: table
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Reasoned'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_official'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/tournament_limit.wrong_play'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          $ref: '#/components/responses/invalid_name.invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}/tables/{table}/void:
    post:
      operationId: void_table
      tags:
      - Tournament rulings
      summary: Void a table, in play or not. It counts for nobody, unless its result is then corrected
      description: A knockout then waits for a replay or a result, even if this was its final.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: table
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Reasoned'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_official'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/tournament_limit'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          $ref: '#/components/responses/invalid_name.invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}/tables/{table}/forfeit:
    post:
      operationId: forfeit_entrant
      tags:
      - Tournament rulings
      summary: Give an entrant last place and no points at a table. The others play on
      description: Online, a bot plays the seat out.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: table
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Forfeiture'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_official'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/tournament_limit'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          description: '`invalid_entrants`: The ruling does not fit these entrants. `invalid_name`: That
            cannot be a name. `invalid_request`: A field is missing, unknown or of the wrong type.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_entrants:
                  $ref: '#/components/examples/invalid_entrants'
                invalid_name:
                  $ref: '#/components/examples/invalid_name'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}/tables/{table}/replay:
    post:
      operationId: replay_table
      tags:
      - Tournament rulings
      summary: Seat a void table's entrants at a new one, in the same round
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: table
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Reasoned'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_official'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: '`no_replay`: The table cannot be played again. `tournament_limit`: The tournament
            has as many of these as one may. `tournament_over`: The tournament has finished.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                no_replay:
                  $ref: '#/components/examples/no_replay'
                tournament_limit:
                  $ref: '#/components/examples/tournament_limit'
                tournament_over:
                  $ref: '#/components/examples/tournament_over'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          $ref: '#/components/responses/invalid_name.invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}/penalties:
    post:
      operationId: give_penalty
      tags:
      - Tournament rulings
      summary: Take points from an entrant
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPenalty'
      responses:
        '201':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Penalty'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_official'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/tournament_limit'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          description: '`idempotency_key_reused`: The idempotency key was already used for another request.
            `invalid_name`: That cannot be a name. `invalid_request`: A field is missing, unknown or of
            the wrong type.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
                invalid_name:
                  $ref: '#/components/examples/invalid_name'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}/penalties/{penalty}/revoke:
    post:
      operationId: revoke_penalty
      tags:
      - Tournament rulings
      summary: Revoke a penalty
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: penalty
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Reasoned'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Penalty'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_official'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/tournament_limit'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          $ref: '#/components/responses/invalid_name.invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}/entrants/{entrant}/disqualify:
    post:
      operationId: disqualify_entrant
      tags:
      - Tournament rulings
      summary: Disqualify an entrant. They forfeit a game in play, rank last, and cannot rejoin
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: entrant
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Reasoned'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntrantView'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_official'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: '`already_entered`: The caller is another entrant of this tournament. `not_accepted`:
            The player has not accepted the host''s invitation. `tournament_limit`: The tournament has
            as many of these as one may.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                already_entered:
                  $ref: '#/components/examples/already_entered'
                not_accepted:
                  $ref: '#/components/examples/not_accepted'
                tournament_limit:
                  $ref: '#/components/examples/tournament_limit'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          $ref: '#/components/responses/invalid_name.invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/tournaments/{id}/entrants/{entrant}/reinstate:
    post:
      operationId: reinstate_entrant
      tags:
      - Tournament rulings
      summary: Undo a disqualification
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: entrant
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Reasoned'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntrantView'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_official'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: '`entrant_banned`: The entrant''s player is banned. `too_many_tables`: The caller
            is at as many unfinished tables as one may be. `tournament_full`: The tournament has reached
            its cap. `tournament_limit`: The tournament has as many of these as one may.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                entrant_banned:
                  $ref: '#/components/examples/entrant_banned'
                too_many_tables:
                  $ref: '#/components/examples/too_many_tables'
                tournament_full:
                  $ref: '#/components/examples/tournament_full'
                tournament_limit:
                  $ref: '#/components/examples/tournament_limit'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          $ref: '#/components/responses/invalid_name.invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/leagues:
    post:
      operationId: create_league
      tags:
      - Leagues
      summary: Create a league. The caller is its host, and names it as `league` in each tournament
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewLeague'
      responses:
        '201':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueView'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          description: '`idempotency_key_reused`: The idempotency key was already used for another request.
            `invalid_league`: That does not fit the league. `invalid_name`: That cannot be a name. `invalid_request`:
            A field is missing, unknown or of the wrong type.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
                invalid_league:
                  $ref: '#/components/examples/invalid_league'
                invalid_name:
                  $ref: '#/components/examples/invalid_name'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
    get:
      operationId: list_leagues
      tags:
      - Leagues
      summary: List the leagues, newest first
      security:
      - {}
      - token: []
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9a-z:~-]{1,200}$
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueSummaryPage'
        '304':
          $ref: '#/components/responses/not_modified'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/me/leagues:
    get:
      operationId: list_my_leagues
      tags:
      - Leagues
      summary: List the leagues that the caller hosts, newest first
      security:
      - token: []
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9a-z:~-]{1,200}$
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueSummaryPage'
        '304':
          $ref: '#/components/responses/not_modified'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/leagues/{id}:
    get:
      operationId: get_league
      tags:
      - Leagues
      summary: Get a league, with its tournaments and its standings
      security:
      - {}
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueView'
        '304':
          $ref: '#/components/responses/not_modified'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
    patch:
      operationId: change_league
      tags:
      - Leagues
      summary: Change a league's name, scoring or host. The whole table is added up afresh
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LeagueChange'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueView'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_league_host'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/league_limit'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          description: '`invalid_league`: That does not fit the league. `invalid_name`: That cannot be
            a name. `invalid_request`: A field is missing, unknown or of the wrong type.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_league:
                  $ref: '#/components/examples/invalid_league'
                invalid_name:
                  $ref: '#/components/examples/invalid_name'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/leagues/{id}/members/{member}/merge:
    post:
      operationId: merge_members
      tags:
      - Leagues
      summary: Say that two members are one person, such as one whose name was spelt in two ways
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: member
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SameMember'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueView'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_league_host'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/league_limit'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          description: '`invalid_league`: That does not fit the league. `invalid_name`: That cannot be
            a name. `invalid_request`: A field is missing, unknown or of the wrong type.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_league:
                  $ref: '#/components/examples/invalid_league'
                invalid_name:
                  $ref: '#/components/examples/invalid_name'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/leagues/{id}/members/{member}/split:
    post:
      operationId: split_member
      tags:
      - Leagues
      summary: Say that in one tournament, a member was another person. That person becomes a member
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: member
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OtherMember'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueView'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_league_host'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/league_limit'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          description: '`idempotency_key_reused`: The idempotency key was already used for another request.
            `invalid_league`: That does not fit the league. `invalid_name`: That cannot be a name. `invalid_request`:
            A field is missing, unknown or of the wrong type.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
                invalid_league:
                  $ref: '#/components/examples/invalid_league'
                invalid_name:
                  $ref: '#/components/examples/invalid_name'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/leagues/{id}/standings.csv:
    get:
      operationId: get_league_csv
      tags:
      - Leagues
      summary: Get the standings for a spreadsheet, with a column of points for each tournament
      security:
      - {}
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - in: query
        name: separator
        description: With `semicolon`, the decimal mark is a comma.
        schema:
          type: string
          enum:
          - comma
          - semicolon
          default: comma
        required: false
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            text/csv:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/leagues/{id}/record:
    get:
      operationId: get_league_record
      tags:
      - Leagues
      summary: Get a league's record as it stands, with the record of each tournament that counts
      security:
      - {}
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueRecord'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/league_limit'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/qr-codes:
    post:
      operationId: make_qr_codes
      tags:
      - Web client
      summary: Make QR codes, as for claim slips and a projector. Nothing is stored
      security:
      - {}
      - token: []
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QrTexts'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QrCodes'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/operator/players/{id}:
    get:
      operationId: get_player_details
      tags:
      - The operator
      summary: Get a player's user id, and whether they are banned or their name is locked
      security:
      - operator: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerDetails'
        '304':
          $ref: '#/components/responses/not_modified'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_operator'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
    patch:
      operationId: change_player
      tags:
      - The operator
      summary: Rename a player, lock their name, ban them, or lift a ban
      description: A ban holds on every token and open connection, for a new sign-in under the same `user_id`,
        and after an erasure. The player drops out of their tournaments, leaves their open tables and
        resigns their games. Lifting it makes their tokens work again, and gives no seat back.
      security:
      - operator: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerChange'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerDetails'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_operator'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/player_replaced'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          description: '`idempotency_key_reused`: The idempotency key was already used for another request.
            `invalid_name`: That cannot be a name. `invalid_request`: A field is missing, unknown or of
            the wrong type.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
                invalid_name:
                  $ref: '#/components/examples/invalid_name'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
    delete:
      operationId: erase_player
      tags:
      - The operator
      summary: Erase a player's names, user id and tokens for good, as they can themself. A ban stays
      description: The reason may be in the query, since not every client can send a body with a DELETE.
      security:
      - operator: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - in: query
        name: reason
        description: It is kept for good, also after an erasure, so leave names out.
        schema:
          type: string
          minLength: 1
          maxLength: 500
          examples:
          - 'Ticket 4711: collusion'
        required: false
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WithOptionalReason'
      responses:
        '204':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_operator'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          $ref: '#/components/responses/invalid_name.invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/operator/players/{id}/export:
    get:
      operationId: export_player
      tags:
      - The operator
      summary: Get all that is kept about a player. It shows no card of a game in play
      security:
      - operator: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - in: query
        name: reason
        description: It is kept for good, also after an erasure, so leave names out.
        schema:
          type: string
          minLength: 1
          maxLength: 500
          examples:
          - 'Ticket 4711: collusion'
        required: false
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerExport'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_operator'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid_name.invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/operator/tables/{id}/void:
    post:
      operationId: void_game
      tags:
      - The operator
      summary: Void a game for good, so that it counts for nobody
      description: A table that is open or in play is abandoned. A finished one keeps its result and its
        record, and the scoreboards and ratings become what they would have been without it. It is voided
        in its tournament too.
      security:
      - operator: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WithReason'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OperatorAction'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_operator'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/game_not_installed'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          $ref: '#/components/responses/invalid_name.invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/operator/tables/{id}/record:
    get:
      operationId: read_record
      tags:
      - The operator
      summary: Get the record of any table that is over, private or not
      security:
      - operator: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - in: query
        name: reason
        description: It is kept for good, also after an erasure, so leave names out.
        schema:
          type: string
          minLength: 1
          maxLength: 500
          examples:
          - 'Ticket 4711: collusion'
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableRecord'
        '304':
          $ref: '#/components/responses/not_modified'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_operator'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/game_not_installed.not_over'
        '422':
          $ref: '#/components/responses/invalid_name.invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/operator/tournaments/{id}/stop:
    post:
      operationId: stop_any_tournament
      tags:
      - The operator
      summary: Stop a tournament, and void its tables in play. Its finished games still count
      security:
      - operator: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WithReason'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OperatorAction'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_operator'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/tournament_over'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          $ref: '#/components/responses/invalid_name.invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/operator/actions:
    get:
      operationId: list_operator_actions
      tags:
      - The operator
      summary: List what the operator has done, and why, newest first. Signing users in is not listed
      security:
      - operator: []
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9a-z:~-]{1,200}$
        required: false
      - in: query
        name: subject
        description: Only what was done to the thing with this id.
        schema:
          type: string
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OperatorActionPage'
        '304':
          $ref: '#/components/responses/not_modified'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_operator'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/operator/keys:
    get:
      operationId: list_operator_keys
      tags:
      - The operator
      summary: List the operator's keys that work, oldest first
      security:
      - operator: []
      parameters:
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OperatorKeyPage'
        '304':
          $ref: '#/components/responses/not_modified'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_operator'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
    post:
      operationId: add_operator_key
      tags:
      - The operator
      summary: Add a key. It works at once on every API, until the key in the settings is changed
      security:
      - operator: []
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewKey'
      responses:
        '201':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OperatorKey'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_operator'
        '409':
          $ref: '#/components/responses/key_was_revoked.too_many_keys'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          description: '`idempotency_key_reused`: The idempotency key was already used for another request.
            `invalid_name`: That cannot be a name. `invalid_request`: A field is missing, unknown or of
            the wrong type.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
                invalid_name:
                  $ref: '#/components/examples/invalid_name'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/operator/keys/{id}:
    delete:
      operationId: revoke_operator_key
      tags:
      - The operator
      summary: Revoke a key for good, even the one in the settings. Send this with another key
      security:
      - operator: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - in: query
        name: reason
        description: It is kept for good, also after an erasure, so leave names out.
        schema:
          type: string
          minLength: 1
          maxLength: 500
          examples:
          - 'Ticket 4711: collusion'
        required: false
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '204':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_operator'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/key_in_use'
        '422':
          $ref: '#/components/responses/invalid_name.invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/operator/webhooks:
    post:
      operationId: create_webhook
      tags:
      - Webhooks
      summary: Have every player's notices posted to a URL from now on, as Standard Webhooks
      security:
      - operator: []
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewWebhook'
      responses:
        '201':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookWithSecret'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_operator'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/too_many_webhooks'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          description: '`idempotency_key_reused`: The idempotency key was already used for another request.
            `invalid_name`: That cannot be a name. `invalid_request`: A field is missing, unknown or of
            the wrong type. `invalid_url`: That cannot be a webhook''s URL.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
                invalid_name:
                  $ref: '#/components/examples/invalid_name'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                invalid_url:
                  $ref: '#/components/examples/invalid_url'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
    get:
      operationId: list_webhooks
      tags:
      - Webhooks
      summary: List the webhooks, oldest first
      security:
      - operator: []
      parameters:
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookViewPage'
        '304':
          $ref: '#/components/responses/not_modified'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_operator'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/operator/webhooks/{id}:
    get:
      operationId: get_webhook
      tags:
      - Webhooks
      summary: Get a webhook
      security:
      - operator: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookView'
        '304':
          $ref: '#/components/responses/not_modified'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_operator'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
    patch:
      operationId: change_webhook
      tags:
      - Webhooks
      summary: Pause a webhook, or let it go on
      security:
      - operator: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WebhookChange'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookView'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_operator'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          description: '`idempotency_key_reused`: The idempotency key was already used for another request.
            `invalid_name`: That cannot be a name. `invalid_request`: A field is missing, unknown or of
            the wrong type.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
                invalid_name:
                  $ref: '#/components/examples/invalid_name'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
    delete:
      operationId: delete_webhook
      tags:
      - Webhooks
      summary: Delete a webhook, with its URL, its secret and all that waits for it
      security:
      - operator: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - in: query
        name: reason
        description: It is kept for good, also after an erasure, so leave names out.
        schema:
          type: string
          minLength: 1
          maxLength: 500
          examples:
          - 'Ticket 4711: collusion'
        required: false
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '204':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_operator'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid_name.invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/operator/webhooks/{id}/secret:
    post:
      operationId: replace_webhook_secret
      tags:
      - Webhooks
      summary: Replace a webhook's secret. For a day, each delivery is signed with the old one too
      security:
      - operator: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WithOptionalReason'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookWithSecret'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_operator'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          description: '`idempotency_key_reused`: The idempotency key was already used for another request.
            `invalid_name`: That cannot be a name. `invalid_request`: A field is missing, unknown or of
            the wrong type.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
                invalid_name:
                  $ref: '#/components/examples/invalid_name'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/operator/webhooks/{id}/test:
    post:
      operationId: test_webhook
      tags:
      - Webhooks
      summary: Queue a delivery of the type `test`. If it does not arrive, it shows among the failures
      security:
      - operator: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WithOptionalReason'
      responses:
        '202':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QueuedDelivery'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_operator'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          description: '`idempotency_key_reused`: The idempotency key was already used for another request.
            `invalid_name`: That cannot be a name. `invalid_request`: A field is missing, unknown or of
            the wrong type.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
                invalid_name:
                  $ref: '#/components/examples/invalid_name'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/operator/webhooks/{id}/failures:
    get:
      operationId: list_webhook_failures
      tags:
      - Webhooks
      summary: List the latest deliveries that a try has failed for or that were given up, newest first
      security:
      - operator: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FailedDeliveryPage'
        '304':
          $ref: '#/components/responses/not_modified'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_operator'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /v1/operator/webhooks/{id}/resend:
    post:
      operationId: resend_deliveries
      tags:
      - Webhooks
      summary: 'Send again at once, under the same ids: all that wait or were lately given up, or one'
      security:
      - operator: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/lang'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResendWish'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookView'
        '400':
          $ref: '#/components/responses/bad_request.malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/banned.not_operator'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/body_too_large'
        '422':
          description: '`idempotency_key_reused`: The idempotency key was already used for another request.
            `invalid_name`: That cannot be a name. `invalid_request`: A field is missing, unknown or of
            the wrong type.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
                invalid_name:
                  $ref: '#/components/examples/invalid_name'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        default:
          $ref: '#/components/responses/any_error'
  /:
    get:
      operationId: get_web_client
      tags:
      - Web client
      summary: Get the web client
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            text/html:
              schema:
                type: string
        default:
          $ref: '#/components/responses/any_error'
  /openapi.json:
    get:
      operationId: get_spec
      tags:
      - Spec
      summary: Get this document
      parameters:
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                type: object
        '304':
          $ref: '#/components/responses/not_modified'
        default:
          $ref: '#/components/responses/any_error'
  /docs:
    get:
      operationId: get_docs
      tags:
      - Spec
      summary: Get this document as a page
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            text/html:
              schema:
                type: string
        default:
          $ref: '#/components/responses/any_error'
webhooks:
  notice:
    post:
      summary: A notice for one player, signed as Standard Webhooks says
      parameters:
      - name: webhook-id
        in: header
        required: true
        schema:
          type: string
      - name: webhook-timestamp
        in: header
        required: true
        schema:
          type: string
      - name: webhook-signature
        in: header
        required: true
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WebhookBody'
      responses:
        2XX:
          description: Delivered. Any other answer is tried again.
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: A player's token.
    operator:
      type: http
      scheme: bearer
      description: The operator's key.
  parameters:
    Idempotency-Key:
      name: Idempotency-Key
      in: header
      description: A random text, such as a UUID. The same request with the same key is done only once.
      schema:
        type: string
        minLength: 1
        maxLength: 255
    If-None-Match:
      name: If-None-Match
      in: header
      description: An earlier reply's ETag. The answer is 304 if it still holds.
      schema:
        type: string
    Accept-Language:
      name: Accept-Language
      in: header
      description: The languages that the caller reads. English is the default.
      schema:
        type: string
    Prefer:
      name: Prefer
      in: header
      description: With `return=minimal`, a success is 204 and has no body.
      schema:
        type: string
    Last-Event-ID:
      name: Last-Event-ID
      in: header
      description: The id of the last message that the client has.
      schema:
        type: string
    lang:
      name: lang
      in: query
      description: A language from `GET /v1/languages`. It outranks Accept-Language.
      schema:
        type: string
  headers:
    X-Request-Id:
      description: 'Names the request in the service''s log. A request may bring its own: up to 64 letters,
        digits, dots, hyphens and underscores.'
      schema:
        type: string
    X-Server-Time:
      description: The server's time, to count a deadline down by.
      schema:
        type: string
        format: date-time
    Content-Language:
      description: The language of the reply's texts.
      schema:
        type: string
    ETag:
      description: Send it as If-None-Match.
      schema:
        type: string
    Retry-After:
      description: Seconds to wait.
      schema:
        type: integer
    WWW-Authenticate:
      description: Bearer.
      schema:
        type: string
  responses:
    already_signed_up:
      description: '`already_signed_up`: The key has made a player, whose token cannot be given again.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            already_signed_up:
              $ref: '#/components/examples/already_signed_up'
    any_error:
      description: '`malformed_http`: The request is not valid HTTP. `not_found`: There is no such thing.
        `wrong_method`: The route does not take this method. `request_timeout`: The request took too long
        to arrive. `url_too_long`: The URL is over the limit. `headers_too_large`: The headers are over
        the limit. `internal_error`: The service failed. `unavailable`: The service cannot answer now.
        The request is safe to send again.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
        Retry-After:
          $ref: '#/components/headers/Retry-After'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            malformed_http:
              $ref: '#/components/examples/malformed_http'
            not_found:
              $ref: '#/components/examples/not_found'
            wrong_method:
              $ref: '#/components/examples/wrong_method'
            request_timeout:
              $ref: '#/components/examples/request_timeout'
            url_too_long:
              $ref: '#/components/examples/url_too_long'
            headers_too_large:
              $ref: '#/components/examples/headers_too_large'
            internal_error:
              $ref: '#/components/examples/internal_error'
            unavailable:
              $ref: '#/components/examples/unavailable'
    bad_request:
      description: '`bad_request`: The request cannot be read.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            bad_request:
              $ref: '#/components/examples/bad_request'
    bad_request.malformed_json:
      description: '`bad_request`: The request cannot be read. `malformed_json`: The body is not JSON.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            bad_request:
              $ref: '#/components/examples/bad_request'
            malformed_json:
              $ref: '#/components/examples/malformed_json'
    bad_roster.invalid_request:
      description: '`bad_roster`: The roster cannot be read in just one way. `invalid_request`: A field
        is missing, unknown or of the wrong type.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            bad_roster:
              $ref: '#/components/examples/bad_roster'
            invalid_request:
              $ref: '#/components/examples/invalid_request'
    bad_sign_in_code.banned:
      description: '`bad_sign_in_code`: The sign-in code does not work. `banned`: The operator has banned
        the player.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            bad_sign_in_code:
              $ref: '#/components/examples/bad_sign_in_code'
            banned:
              $ref: '#/components/examples/banned'
    banned:
      description: '`banned`: The operator has banned the player.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            banned:
              $ref: '#/components/examples/banned'
    banned.foreign_origin:
      description: '`banned`: The operator has banned the player. `foreign_origin`: Pages of this origin
        may not open a socket.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            banned:
              $ref: '#/components/examples/banned'
            foreign_origin:
              $ref: '#/components/examples/foreign_origin'
    banned.name_locked:
      description: '`banned`: The operator has banned the player. `name_locked`: The operator has locked
        the player''s name.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            banned:
              $ref: '#/components/examples/banned'
            name_locked:
              $ref: '#/components/examples/name_locked'
    banned.no_seat_kept:
      description: '`banned`: The operator has banned the player. `no_seat_kept`: No seat at this table
        is kept for the caller.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            banned:
              $ref: '#/components/examples/banned'
            no_seat_kept:
              $ref: '#/components/examples/no_seat_kept'
    banned.not_at_table:
      description: '`banned`: The operator has banned the player. `not_at_table`: Only the table''s own
        entrants and the officials may report its result.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            banned:
              $ref: '#/components/examples/banned'
            not_at_table:
              $ref: '#/components/examples/not_at_table'
    banned.not_creator:
      description: '`banned`: The operator has banned the player. `not_creator`: Only the table''s creator
        may do this.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            banned:
              $ref: '#/components/examples/banned'
            not_creator:
              $ref: '#/components/examples/not_creator'
    banned.not_entrant:
      description: '`banned`: The operator has banned the player. `not_entrant`: Only an entrant may do
        this.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            banned:
              $ref: '#/components/examples/banned'
            not_entrant:
              $ref: '#/components/examples/not_entrant'
    banned.not_host:
      description: '`banned`: The operator has banned the player. `not_host`: Only the tournament''s host
        may do this.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            banned:
              $ref: '#/components/examples/banned'
            not_host:
              $ref: '#/components/examples/not_host'
    banned.not_league_host:
      description: '`banned`: The operator has banned the player. `not_league_host`: Only the league''s
        host may do this.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            banned:
              $ref: '#/components/examples/banned'
            not_league_host:
              $ref: '#/components/examples/not_league_host'
    banned.not_official:
      description: '`banned`: The operator has banned the player. `not_official`: Only the tournament''s
        host or one of its judges may do this.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            banned:
              $ref: '#/components/examples/banned'
            not_official:
              $ref: '#/components/examples/not_official'
    banned.not_operator:
      description: '`banned`: The operator has banned the player. `not_operator`: Only the operator''s
        key may do this.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            banned:
              $ref: '#/components/examples/banned'
            not_operator:
              $ref: '#/components/examples/not_operator'
    banned.not_seated:
      description: '`banned`: The operator has banned the player. `not_seated`: The caller has no seat
        at this table.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            banned:
              $ref: '#/components/examples/banned'
            not_seated:
              $ref: '#/components/examples/not_seated'
    banned.private_table:
      description: '`banned`: The operator has banned the player. `private_table`: The table is private.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            banned:
              $ref: '#/components/examples/banned'
            private_table:
              $ref: '#/components/examples/private_table'
    banned.sign_up_closed:
      description: '`banned`: The operator has banned the player. `sign_up_closed`: This service''s players
        are made by its operator.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            banned:
              $ref: '#/components/examples/banned'
            sign_up_closed:
              $ref: '#/components/examples/sign_up_closed'
    body_too_large:
      description: '`body_too_large`: The body is over the route''s limit.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            body_too_large:
              $ref: '#/components/examples/body_too_large'
    game_not_installed:
      description: '`game_not_installed`: The table''s game is not installed.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            game_not_installed:
              $ref: '#/components/examples/game_not_installed'
    game_not_installed.not_open:
      description: '`game_not_installed`: The table''s game is not installed. `not_open`: The table is
        no longer waiting for players.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            game_not_installed:
              $ref: '#/components/examples/game_not_installed'
            not_open:
              $ref: '#/components/examples/not_open'
    game_not_installed.not_over:
      description: '`game_not_installed`: The table''s game is not installed. `not_over`: The game is
        not over.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            game_not_installed:
              $ref: '#/components/examples/game_not_installed'
            not_over:
              $ref: '#/components/examples/not_over'
    game_not_installed.not_playing:
      description: '`game_not_installed`: The table''s game is not installed. `not_playing`: No game is
        in play at this table.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            game_not_installed:
              $ref: '#/components/examples/game_not_installed'
            not_playing:
              $ref: '#/components/examples/not_playing'
    game_not_installed.reveal_not_wanted:
      description: '`game_not_installed`: The table''s game is not installed. `reveal_not_wanted`: The
        table is not waiting for reveals.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            game_not_installed:
              $ref: '#/components/examples/game_not_installed'
            reveal_not_wanted:
              $ref: '#/components/examples/reveal_not_wanted'
    game_not_installed.tournament_not_over:
      description: '`game_not_installed`: The table''s game is not installed. `tournament_not_over`: The
        tournament has not finished.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            game_not_installed:
              $ref: '#/components/examples/game_not_installed'
            tournament_not_over:
              $ref: '#/components/examples/tournament_not_over'
    idempotency_key_reused.invalid_request:
      description: '`idempotency_key_reused`: The idempotency key was already used for another request.
        `invalid_request`: A field is missing, unknown or of the wrong type.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            idempotency_key_reused:
              $ref: '#/components/examples/idempotency_key_reused'
            invalid_request:
              $ref: '#/components/examples/invalid_request'
    illegal_action.invalid_request:
      description: '`illegal_action`: The action breaks a rule of the game. `invalid_request`: A field
        is missing, unknown or of the wrong type.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            illegal_action:
              $ref: '#/components/examples/illegal_action'
            invalid_request:
              $ref: '#/components/examples/invalid_request'
    invalid_name.invalid_request:
      description: '`invalid_name`: That cannot be a name. `invalid_request`: A field is missing, unknown
        or of the wrong type.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            invalid_name:
              $ref: '#/components/examples/invalid_name'
            invalid_request:
              $ref: '#/components/examples/invalid_request'
    invalid_request:
      description: '`invalid_request`: A field is missing, unknown or of the wrong type.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            invalid_request:
              $ref: '#/components/examples/invalid_request'
    invalid_request.invalid_setup:
      description: '`invalid_request`: A field is missing, unknown or of the wrong type. `invalid_setup`:
        The game, options and seats do not make a table.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            invalid_request:
              $ref: '#/components/examples/invalid_request'
            invalid_setup:
              $ref: '#/components/examples/invalid_setup'
    invalid_request.no_such_seat:
      description: '`invalid_request`: A field is missing, unknown or of the wrong type. `no_such_seat`:
        The table has no such seat.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            invalid_request:
              $ref: '#/components/examples/invalid_request'
            no_such_seat:
              $ref: '#/components/examples/no_such_seat'
    invalid_request.nothing_to_find:
      description: '`invalid_request`: A field is missing, unknown or of the wrong type. `nothing_to_find`:
        The search names neither a user id nor a name.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            invalid_request:
              $ref: '#/components/examples/invalid_request'
            nothing_to_find:
              $ref: '#/components/examples/nothing_to_find'
    invalid_request.pledge_reused:
      description: '`invalid_request`: A field is missing, unknown or of the wrong type. `pledge_reused`:
        A pledge serves for one deal only.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            invalid_request:
              $ref: '#/components/examples/invalid_request'
            pledge_reused:
              $ref: '#/components/examples/pledge_reused'
    invalid_request.unknown_order:
      description: '`invalid_request`: A field is missing, unknown or of the wrong type. `unknown_order`:
        The game has no such standing order.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            invalid_request:
              $ref: '#/components/examples/invalid_request'
            unknown_order:
              $ref: '#/components/examples/unknown_order'
    key_in_use:
      description: '`key_in_use`: A key cannot revoke itself.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            key_in_use:
              $ref: '#/components/examples/key_in_use'
    key_was_revoked.too_many_keys:
      description: '`key_was_revoked`: That key has been revoked, and cannot be added again. `too_many_keys`:
        The operator has as many keys as one may.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            key_was_revoked:
              $ref: '#/components/examples/key_was_revoked'
            too_many_keys:
              $ref: '#/components/examples/too_many_keys'
    league_limit:
      description: '`league_limit`: The league has as many of these as one may.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            league_limit:
              $ref: '#/components/examples/league_limit'
    minimal:
      description: Done, as `Prefer` asked.
    no_such_guest.not_found:
      description: '`no_such_guest`: That player is not a guest at this table. `not_found`: There is no
        such thing.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            no_such_guest:
              $ref: '#/components/examples/no_such_guest'
            not_found:
              $ref: '#/components/examples/not_found'
    no_timer:
      description: '`no_timer`: There is no round in play to time, or it has no timer.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            no_timer:
              $ref: '#/components/examples/no_timer'
    not_found:
      description: '`not_found`: There is no such thing.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            not_found:
              $ref: '#/components/examples/not_found'
    not_modified:
      description: The ETag still holds.
    nothing_more:
      description: Nothing will follow.
    player_replaced:
      description: '`player_replaced`: The player was erased, and their user now has another.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            player_replaced:
              $ref: '#/components/examples/player_replaced'
    rate_limited:
      description: '`rate_limited`: The caller has sent too many requests.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
        Retry-After:
          $ref: '#/components/headers/Retry-After'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            rate_limited:
              $ref: '#/components/examples/rate_limited'
    rate_limited.too_many_streams:
      description: '`rate_limited`: The caller has sent too many requests. `too_many_streams`: The caller
        has too many streams and long polls open.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
        Retry-After:
          $ref: '#/components/headers/Retry-After'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            rate_limited:
              $ref: '#/components/examples/rate_limited'
            too_many_streams:
              $ref: '#/components/examples/too_many_streams'
    sign_in_code_spent:
      description: '`sign_in_code_spent`: The code that this key made no longer works.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            sign_in_code_spent:
              $ref: '#/components/examples/sign_in_code_spent'
    table_in_play.tournament_limit:
      description: '`table_in_play`: A table that this depends on is still in play. `tournament_limit`:
        The tournament has as many of these as one may.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            table_in_play:
              $ref: '#/components/examples/table_in_play'
            tournament_limit:
              $ref: '#/components/examples/tournament_limit'
    token_was_revoked:
      description: '`token_was_revoked`: The token that this key made has since been revoked.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            token_was_revoked:
              $ref: '#/components/examples/token_was_revoked'
    token_was_revoked.too_many_tokens:
      description: '`token_was_revoked`: The token that this key made has since been revoked. `too_many_tokens`:
        The player has as many tokens as one may.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            token_was_revoked:
              $ref: '#/components/examples/token_was_revoked'
            too_many_tokens:
              $ref: '#/components/examples/too_many_tokens'
    too_many_invitations.too_many_tables:
      description: '`too_many_invitations`: The guest has too many invitations to answer. `too_many_tables`:
        The caller is at as many unfinished tables as one may be.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            too_many_invitations:
              $ref: '#/components/examples/too_many_invitations'
            too_many_tables:
              $ref: '#/components/examples/too_many_tables'
    too_many_tables:
      description: '`too_many_tables`: The caller is at as many unfinished tables as one may be.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            too_many_tables:
              $ref: '#/components/examples/too_many_tables'
    too_many_webhooks:
      description: '`too_many_webhooks`: The service has as many webhooks as it may.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            too_many_webhooks:
              $ref: '#/components/examples/too_many_webhooks'
    tournament_limit:
      description: '`tournament_limit`: The tournament has as many of these as one may.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            tournament_limit:
              $ref: '#/components/examples/tournament_limit'
    tournament_limit.tournament_over:
      description: '`tournament_limit`: The tournament has as many of these as one may. `tournament_over`:
        The tournament has finished.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            tournament_limit:
              $ref: '#/components/examples/tournament_limit'
            tournament_over:
              $ref: '#/components/examples/tournament_over'
    tournament_limit.wrong_play:
      description: '`tournament_limit`: The tournament has as many of these as one may. `wrong_play`:
        That is only for a tournament online, or only for one in person.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            tournament_limit:
              $ref: '#/components/examples/tournament_limit'
            wrong_play:
              $ref: '#/components/examples/wrong_play'
    tournament_over:
      description: '`tournament_over`: The tournament has finished.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            tournament_over:
              $ref: '#/components/examples/tournament_over'
    unauthorized:
      description: '`unauthorized`: The request needs a valid token.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
        WWW-Authenticate:
          $ref: '#/components/headers/WWW-Authenticate'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            unauthorized:
              $ref: '#/components/examples/unauthorized'
    upgrade_required:
      description: '`upgrade_required`: The route is a WebSocket.'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            upgrade_required:
              $ref: '#/components/examples/upgrade_required'
  schemas:
    Abandonment:
      type: string
      description: Why a table has no result.
      enum:
      - cancelled
      - idle
      - never_filled
      - voided
    ActType:
      type: string
      enum:
      - add_key
      - add_webhook
      - change_player
      - delete_webhook
      - erase_player
      - export_player
      - pause_webhook
      - read_record
      - replace_webhook_secret
      - resend_deliveries
      - resume_webhook
      - revoke_key
      - stop_tournament
      - test_webhook
      - void_table
    Answer:
      type: object
      properties:
        prompt:
          type: string
          minLength: 1
          maxLength: 64
          description: The prompt's id.
        action:
          $ref: '#/components/schemas/AnyAction'
          description: One of the prompt's actions.
      required:
      - action
      - prompt
      additionalProperties: false
    AnyAction:
      anyOf:
      - $ref: '#/components/schemas/BambamAction'
      - $ref: '#/components/schemas/TapasAction'
    AnyCards:
      anyOf:
      - $ref: '#/components/schemas/BambamCards'
      - $ref: '#/components/schemas/TapasCards'
    AnyEvent:
      anyOf:
      - $ref: '#/components/schemas/TableEvent'
      - $ref: '#/components/schemas/BambamEvent'
      - $ref: '#/components/schemas/TapasEvent'
    AnyOptions:
      anyOf:
      - $ref: '#/components/schemas/BambamOptions'
      - $ref: '#/components/schemas/TapasOptions'
    Arrival:
      type: object
      properties:
        pledge:
          type: string
          pattern: ^[0-9a-f]{64}$
          description: The SHA-256, in hex, of the UTF-8 of fresh, secret entropy. It is for the caller's
            own next table.
      additionalProperties: false
    Attendance:
      type: string
      description: Only active entrants are paired. A registered one has yet to check in.
      enum:
      - active
      - disqualified
      - dropped
      - registered
    AutoPassedEvent:
      description: A seat could only pass. The events after this one are that move, made by `auto_pass`.
      type: object
      properties:
        type:
          type: string
          enum:
          - auto_passed
        seat:
          type: integer
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - text
      - minor
    Awaited:
      type: string
      description: 'What a tournament between rounds needs from its host.


        `release`: the next round is ready. `result`: a knockout table has no winner. `entrants`: too
        few are left for a table. `decision`: no round is left, so add one or stop.'
      enum:
      - decision
      - entrants
      - release
      - result
    BambamAbandonedEvent:
      description: No dish remained, so the recipe stayed where it was.
      type: object
      properties:
        type:
          type: string
          enum:
          - abandoned
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - text
      - minor
    BambamAction:
      oneOf:
      - $ref: '#/components/schemas/BambamDraftAction'
      - $ref: '#/components/schemas/BambamCollectAction'
      - $ref: '#/components/schemas/BambamDrawBlindAction'
      - $ref: '#/components/schemas/BambamCookAction'
      - $ref: '#/components/schemas/BambamServeAction'
      - $ref: '#/components/schemas/BambamUseItemAction'
      - $ref: '#/components/schemas/BambamPlaceGugukAction'
      - $ref: '#/components/schemas/BambamPassAction'
      - $ref: '#/components/schemas/BambamEndTurnAction'
      - $ref: '#/components/schemas/BambamDiscardAction'
      discriminator:
        propertyName: type
        mapping:
          draft: '#/components/schemas/BambamDraftAction'
          collect: '#/components/schemas/BambamCollectAction'
          draw_blind: '#/components/schemas/BambamDrawBlindAction'
          cook: '#/components/schemas/BambamCookAction'
          serve: '#/components/schemas/BambamServeAction'
          use_item: '#/components/schemas/BambamUseItemAction'
          place_guguk: '#/components/schemas/BambamPlaceGugukAction'
          pass: '#/components/schemas/BambamPassAction'
          end_turn: '#/components/schemas/BambamEndTurnAction'
          discard: '#/components/schemas/BambamDiscardAction'
    BambamAskedEvent:
      description: These seats are to answer a question, in this order.
      type: object
      properties:
        type:
          type: string
          enum:
          - asked
        kind:
          type: string
          enum:
          - cctv
          - challenge
          - cloche
          - condiment
          - discard
          - dish
          - draft
          - move_guguk
          - place_guguk
        seats:
          type: array
          items:
            type: integer
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - kind
      - seats
      - text
      - minor
    BambamCards:
      description: The ingredient, item and recipe cards of one edition.
      type: object
      properties:
        game:
          type: string
        name:
          type: string
          maxLength: 80
          minLength: 1
        note:
          type: string
          maxLength: 500
          description: 'Default: `""`.'
        translations:
          description: By language, then by text in lower case. Only in files and records.
          type: object
          additionalProperties:
            type: object
            additionalProperties:
              type: string
          maxProperties: 30
        ingredients:
          description: For each type, how many cards have the values 1 to 6.
          type: object
          propertyNames:
            type: string
            enum:
            - cheese
            - meat
            - mushroom
            - potato
          additionalProperties:
            type: array
            items:
              type: integer
              minimum: 0
              maximum: 12
            maxItems: 6
            minItems: 6
        items:
          description: How many there are of each item.
          type: object
          propertyNames:
            type: string
            enum:
            - cctv
            - cloche
            - condiment
            - cook_book
            - gift_card
            - ingredients
            - le_bonetto_potato
            - pecorino_romano
            - spatula
            - tongs
            - tote_bag
            - truffle
            - wagyu
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 12
        recipes:
          type: array
          items:
            $ref: '#/components/schemas/BambamRecipeCard'
          maxItems: 120
      required:
      - game
      - name
      - ingredients
      - items
      - recipes
      additionalProperties: false
    BambamCharacterTakenEvent:
      description: A seat was dealt a character, or drafted one.
      type: object
      properties:
        type:
          type: string
          enum:
          - character_taken
        seat:
          type: integer
        character:
          type: string
          enum:
          - bambam
          - cindy
          - mr_fox
          - pikpok
          - rangga
          - sig_coro
          - turtul
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - character
      - text
      - minor
    BambamClaimedEvent:
      description: The winner took the recipe, with Mr Guguk if he stood on it.
      type: object
      properties:
        type:
          type: string
          enum:
          - claimed
        seat:
          type: integer
        recipe:
          description: A recipe's place in the card set's list, from 0.
          type: integer
          minimum: 0
        guguk:
          type: boolean
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - recipe
      - guguk
      - text
      - minor
    BambamCollectAction:
      description: 'Make one of the turn''s two picks: the deck''s top card, or that `card` from the row.'
      type: object
      properties:
        type:
          type: string
          enum:
          - collect
        from:
          type: string
          enum:
          - deck
          - row
        card:
          anyOf:
          - type: string
            description: 'An ingredient card: M meat, P potato, U mushroom or C cheese, and a value.'
            enum:
            - C1
            - C2
            - C3
            - C4
            - C5
            - C6
            - M1
            - M2
            - M3
            - M4
            - M5
            - M6
            - P1
            - P2
            - P3
            - P4
            - P5
            - P6
            - U1
            - U2
            - U3
            - U4
            - U5
            - U6
          - type: 'null'
          description: 'Default: `null`.'
        text:
          type: string
          description: A label for people. Always listed; ignored if sent.
      required:
      - type
      - from
      additionalProperties: false
    BambamCookAction:
      description: Initiate a recipe. The next prompt asks for the dish, unless it is sent here.
      type: object
      properties:
        type:
          type: string
          enum:
          - cook
        recipe:
          description: A recipe's place in the card set's list, from 0.
          type: integer
          minimum: 0
        dish:
          description: 'Its cards, in any order. Default: `[]`.'
          type: array
          items:
            type: string
            description: An ingredient card such as M4, a luxury, or the Ingredients item.
            enum:
            - C1
            - C2
            - C3
            - C4
            - C5
            - C6
            - M1
            - M2
            - M3
            - M4
            - M5
            - M6
            - P1
            - P2
            - P3
            - P4
            - P5
            - P6
            - U1
            - U2
            - U3
            - U4
            - U5
            - U6
            - ingredients
            - le_bonetto_potato
            - pecorino_romano
            - truffle
            - wagyu
          maxItems: 16
        text:
          type: string
          description: A label for people. Always listed; ignored if sent.
      required:
      - type
      - recipe
      additionalProperties: false
    BambamCookingView:
      description: A cooking. Its dishes run clockwise from the initiator, and best first once graded.
      type: object
      properties:
        initiator:
          type: integer
        recipe:
          $ref: '#/components/schemas/BambamRecipeView'
        dishes:
          type: array
          items:
            $ref: '#/components/schemas/BambamDishView'
        cloched:
          description: Seats whose dish was sent back.
          type: array
          items:
            type: integer
        revealed:
          type: boolean
        winner:
          anyOf:
          - type: integer
          - type: 'null'
        won_by:
          anyOf:
          - type: string
            enum:
            - higher_numbers
            - higher_trick
            - only_dish
            - turn_order
          - type: 'null'
      required:
      - initiator
      - recipe
      - dishes
      - cloched
      - revealed
      - winner
      - won_by
    BambamDiscardAction:
      description: Discard one card towards the hand limit.
      type: object
      properties:
        type:
          type: string
          enum:
          - discard
        card:
          type: string
          description: 'An ingredient card: M meat, P potato, U mushroom or C cheese, and a value.'
          enum:
          - C1
          - C2
          - C3
          - C4
          - C5
          - C6
          - M1
          - M2
          - M3
          - M4
          - M5
          - M6
          - P1
          - P2
          - P3
          - P4
          - P5
          - P6
          - U1
          - U2
          - U3
          - U4
          - U5
          - U6
        text:
          type: string
          description: A label for people. Always listed; ignored if sent.
      required:
      - type
      - card
      additionalProperties: false
    BambamDiscardedEvent:
      description: A seat over its hand limit discarded a card, face up.
      type: object
      properties:
        type:
          type: string
          enum:
          - discarded
        seat:
          type: integer
        card:
          type: string
          description: 'An ingredient card: M meat, P potato, U mushroom or C cheese, and a value.'
          enum:
          - C1
          - C2
          - C3
          - C4
          - C5
          - C6
          - M1
          - M2
          - M3
          - M4
          - M5
          - M6
          - P1
          - P2
          - P3
          - P4
          - P5
          - P6
          - U1
          - U2
          - U3
          - U4
          - U5
          - U6
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - card
      - text
      - minor
    BambamDishSpoiledEvent:
      description: Under competitive rules, a wrong dish was shown and discarded.
      type: object
      properties:
        type:
          type: string
          enum:
          - dish_spoiled
        seat:
          type: integer
        dish:
          type: array
          items:
            type: string
            description: An ingredient card such as M4, a luxury, or the Ingredients item.
            enum:
            - C1
            - C2
            - C3
            - C4
            - C5
            - C6
            - M1
            - M2
            - M3
            - M4
            - M5
            - M6
            - P1
            - P2
            - P3
            - P4
            - P5
            - P6
            - U1
            - U2
            - U3
            - U4
            - U5
            - U6
            - ingredients
            - le_bonetto_potato
            - pecorino_romano
            - truffle
            - wagyu
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - dish
      - text
      - minor
    BambamDishView:
      description: A seat's dish. It has a trick once it is whole and the viewer sees its cards.
      type: object
      properties:
        seat:
          type: integer
        size:
          type: integer
        cards:
          anyOf:
          - type: array
            items:
              type: string
              description: An ingredient card such as M4, a luxury, or the Ingredients item.
              enum:
              - C1
              - C2
              - C3
              - C4
              - C5
              - C6
              - M1
              - M2
              - M3
              - M4
              - M5
              - M6
              - P1
              - P2
              - P3
              - P4
              - P5
              - P6
              - U1
              - U2
              - U3
              - U4
              - U5
              - U6
              - ingredients
              - le_bonetto_potato
              - pecorino_romano
              - truffle
              - wagyu
          - type: 'null'
        condiments:
          type: integer
        trick:
          anyOf:
          - type: string
            enum:
            - five_of_a_kind
            - four_of_a_kind
            - full_house
            - none
            - one_pair
            - straight
            - three_of_a_kind
            - two_pair
          - type: 'null'
        numbers:
          description: What parts equal tricks. For a straight, its top card and length.
          type: array
          items:
            type: integer
        label:
          description: The trick and its numbers, in words.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - seat
      - size
      - cards
      - condiments
      - trick
      - numbers
      - label
    BambamDraftAction:
      description: Take one of the characters that are left.
      type: object
      properties:
        type:
          type: string
          enum:
          - draft
        character:
          type: string
          enum:
          - bambam
          - cindy
          - mr_fox
          - pikpok
          - rangga
          - sig_coro
          - turtul
        text:
          type: string
          description: A label for people. Always listed; ignored if sent.
      required:
      - type
      - character
      additionalProperties: false
    BambamDrawBlindAction:
      description: As Bambam, draw three cards from the deck in place of both picks.
      type: object
      properties:
        type:
          type: string
          enum:
          - draw_blind
        text:
          type: string
          description: A label for people. Always listed; ignored if sent.
      required:
      - type
      additionalProperties: false
    BambamDrewBlindEvent:
      description: 'A draw that ends the collecting: Bambam''s three cards, or none when there are none.'
      type: object
      properties:
        type:
          type: string
          enum:
          - drew_blind
        seat:
          type: integer
        count:
          type: integer
        cards:
          anyOf:
          - type: array
            items:
              type: string
              description: 'An ingredient card: M meat, P potato, U mushroom or C cheese, and a value.'
              enum:
              - C1
              - C2
              - C3
              - C4
              - C5
              - C6
              - M1
              - M2
              - M3
              - M4
              - M5
              - M6
              - P1
              - P2
              - P3
              - P4
              - P5
              - P6
              - U1
              - U2
              - U3
              - U4
              - U5
              - U6
          - type: 'null'
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - count
      - cards
      - text
      - minor
    BambamDrewEvent:
      description: 'A seat was given cards from the deck: at the deal, by a Gift card, or after a cooking.'
      type: object
      properties:
        type:
          type: string
          enum:
          - drew
        seat:
          type: integer
        count:
          type: integer
        cards:
          anyOf:
          - type: array
            items:
              type: string
              description: 'An ingredient card: M meat, P potato, U mushroom or C cheese, and a value.'
              enum:
              - C1
              - C2
              - C3
              - C4
              - C5
              - C6
              - M1
              - M2
              - M3
              - M4
              - M5
              - M6
              - P1
              - P2
              - P3
              - P4
              - P5
              - P6
              - U1
              - U2
              - U3
              - U4
              - U5
              - U6
          - type: 'null'
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - count
      - cards
      - text
      - minor
    BambamDrewItemEvent:
      description: A seat drew an item.
      type: object
      properties:
        type:
          type: string
          enum:
          - drew_item
        seat:
          type: integer
        item:
          anyOf:
          - type: string
            enum:
            - cctv
            - cloche
            - condiment
            - cook_book
            - gift_card
            - ingredients
            - le_bonetto_potato
            - pecorino_romano
            - spatula
            - tongs
            - tote_bag
            - truffle
            - wagyu
          - type: 'null'
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - item
      - text
      - minor
    BambamDrewRecipeEvent:
      description: A seat drew a private recipe, as Cindy or by a Cook book.
      type: object
      properties:
        type:
          type: string
          enum:
          - drew_recipe
        seat:
          type: integer
        recipe:
          anyOf:
          - description: A recipe's place in the card set's list, from 0.
            type: integer
            minimum: 0
          - type: 'null'
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - recipe
      - text
      - minor
    BambamEndTriggeredEvent:
      description: A seat set off the end. After this turn, only the `last_turns` are left.
      type: object
      properties:
        type:
          type: string
          enum:
          - end_triggered
        seat:
          type: integer
        cause:
          type: string
          enum:
          - fourth_recipe
          - last_recipe_drawn
          - stalled
        last_turns:
          type: array
          items:
            type: integer
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - cause
      - last_turns
      - text
      - minor
    BambamEndTurnAction:
      description: Use no more items this turn.
      type: object
      properties:
        type:
          type: string
          enum:
          - end_turn
        text:
          type: string
          description: A label for people. Always listed; ignored if sent.
      required:
      - type
      additionalProperties: false
    BambamEndedEvent:
      description: The last turn is over.
      type: object
      properties:
        type:
          type: string
          enum:
          - ended
        cause:
          type: string
          enum:
          - fourth_recipe
          - last_recipe_drawn
          - stalled
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - cause
      - text
      - minor
    BambamEvent:
      oneOf:
      - $ref: '#/components/schemas/BambamIngredientsShuffledEvent'
      - $ref: '#/components/schemas/BambamRecipesShuffledEvent'
      - $ref: '#/components/schemas/BambamItemsShuffledEvent'
      - $ref: '#/components/schemas/BambamRowFilledEvent'
      - $ref: '#/components/schemas/BambamRecipeShownEvent'
      - $ref: '#/components/schemas/BambamDrewEvent'
      - $ref: '#/components/schemas/BambamDrewItemEvent'
      - $ref: '#/components/schemas/BambamDrewRecipeEvent'
      - $ref: '#/components/schemas/BambamPeekedEvent'
      - $ref: '#/components/schemas/BambamStarterChosenEvent'
      - $ref: '#/components/schemas/BambamCharacterTakenEvent'
      - $ref: '#/components/schemas/BambamTurnBeganEvent'
      - $ref: '#/components/schemas/BambamAskedEvent'
      - $ref: '#/components/schemas/BambamPassedEvent'
      - $ref: '#/components/schemas/BambamTookEvent'
      - $ref: '#/components/schemas/BambamPickedEvent'
      - $ref: '#/components/schemas/BambamDrewBlindEvent'
      - $ref: '#/components/schemas/BambamDiscardedEvent'
      - $ref: '#/components/schemas/BambamEndTriggeredEvent'
      - $ref: '#/components/schemas/BambamEndedEvent'
      - $ref: '#/components/schemas/BambamRecipeNamedEvent'
      - $ref: '#/components/schemas/BambamServedEvent'
      - $ref: '#/components/schemas/BambamDishSpoiledEvent'
      - $ref: '#/components/schemas/BambamRevealedEvent'
      - $ref: '#/components/schemas/BambamGradedEvent'
      - $ref: '#/components/schemas/BambamAbandonedEvent'
      - $ref: '#/components/schemas/BambamClaimedEvent'
      - $ref: '#/components/schemas/BambamGugukPlacedEvent'
      - $ref: '#/components/schemas/BambamGugukMovedEvent'
      - $ref: '#/components/schemas/BambamItemUsedEvent'
      - $ref: '#/components/schemas/BambamStoleCardEvent'
      - $ref: '#/components/schemas/BambamStoleItemEvent'
      discriminator:
        propertyName: type
        mapping:
          ingredients_shuffled: '#/components/schemas/BambamIngredientsShuffledEvent'
          recipes_shuffled: '#/components/schemas/BambamRecipesShuffledEvent'
          items_shuffled: '#/components/schemas/BambamItemsShuffledEvent'
          row_filled: '#/components/schemas/BambamRowFilledEvent'
          recipe_shown: '#/components/schemas/BambamRecipeShownEvent'
          drew: '#/components/schemas/BambamDrewEvent'
          drew_item: '#/components/schemas/BambamDrewItemEvent'
          drew_recipe: '#/components/schemas/BambamDrewRecipeEvent'
          peeked: '#/components/schemas/BambamPeekedEvent'
          starter_chosen: '#/components/schemas/BambamStarterChosenEvent'
          character_taken: '#/components/schemas/BambamCharacterTakenEvent'
          turn_began: '#/components/schemas/BambamTurnBeganEvent'
          asked: '#/components/schemas/BambamAskedEvent'
          passed: '#/components/schemas/BambamPassedEvent'
          took: '#/components/schemas/BambamTookEvent'
          picked: '#/components/schemas/BambamPickedEvent'
          drew_blind: '#/components/schemas/BambamDrewBlindEvent'
          discarded: '#/components/schemas/BambamDiscardedEvent'
          end_triggered: '#/components/schemas/BambamEndTriggeredEvent'
          ended: '#/components/schemas/BambamEndedEvent'
          recipe_named: '#/components/schemas/BambamRecipeNamedEvent'
          served: '#/components/schemas/BambamServedEvent'
          dish_spoiled: '#/components/schemas/BambamDishSpoiledEvent'
          revealed: '#/components/schemas/BambamRevealedEvent'
          graded: '#/components/schemas/BambamGradedEvent'
          abandoned: '#/components/schemas/BambamAbandonedEvent'
          claimed: '#/components/schemas/BambamClaimedEvent'
          guguk_placed: '#/components/schemas/BambamGugukPlacedEvent'
          guguk_moved: '#/components/schemas/BambamGugukMovedEvent'
          item_used: '#/components/schemas/BambamItemUsedEvent'
          stole_card: '#/components/schemas/BambamStoleCardEvent'
          stole_item: '#/components/schemas/BambamStoleItemEvent'
    BambamGradedEvent:
      description: The dishes were graded, best first, and discarded.
      type: object
      properties:
        type:
          type: string
          enum:
          - graded
        placings:
          type: array
          items:
            $ref: '#/components/schemas/BambamPlacing'
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - placings
      - text
      - minor
    BambamGugukMovedEvent:
      description: Mr Fox moved Mr Guguk to the next recipe.
      type: object
      properties:
        type:
          type: string
          enum:
          - guguk_moved
        seat:
          type: integer
        slot:
          description: A place in the recipe row, from 0 beside the deck.
          type: integer
          minimum: 0
          exclusiveMaximum: 5
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - slot
      - text
      - minor
    BambamGugukPlacedEvent:
      description: A new Mr Guguk was put on a recipe.
      type: object
      properties:
        type:
          type: string
          enum:
          - guguk_placed
        slot:
          description: A place in the recipe row, from 0 beside the deck.
          type: integer
          minimum: 0
          exclusiveMaximum: 5
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - slot
      - text
      - minor
    BambamIngredientsShuffledEvent:
      description: The discards were shuffled, and went under what was left of the deck.
      type: object
      properties:
        type:
          type: string
          enum:
          - ingredients_shuffled
        order:
          anyOf:
          - type: array
            items:
              type: string
              description: 'An ingredient card: M meat, P potato, U mushroom or C cheese, and a value.'
              enum:
              - C1
              - C2
              - C3
              - C4
              - C5
              - C6
              - M1
              - M2
              - M3
              - M4
              - M5
              - M6
              - P1
              - P2
              - P3
              - P4
              - P5
              - P6
              - U1
              - U2
              - U3
              - U4
              - U5
              - U6
          - type: 'null'
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - order
      - text
      - minor
    BambamItemUsedEvent:
      description: A seat discarded an item for its effect, on the `target` seat if it has one.
      type: object
      properties:
        type:
          type: string
          enum:
          - item_used
        seat:
          type: integer
        item:
          type: string
          enum:
          - cctv
          - cloche
          - condiment
          - cook_book
          - gift_card
          - ingredients
          - le_bonetto_potato
          - pecorino_romano
          - spatula
          - tongs
          - tote_bag
          - truffle
          - wagyu
        target:
          anyOf:
          - type: integer
          - type: 'null'
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - item
      - target
      - text
      - minor
    BambamItemsShuffledEvent:
      description: The used items were shuffled, and went under what was left of the item deck.
      type: object
      properties:
        type:
          type: string
          enum:
          - items_shuffled
        order:
          anyOf:
          - type: array
            items:
              type: string
              enum:
              - cctv
              - cloche
              - condiment
              - cook_book
              - gift_card
              - ingredients
              - le_bonetto_potato
              - pecorino_romano
              - spatula
              - tongs
              - tote_bag
              - truffle
              - wagyu
          - type: 'null'
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - order
      - text
      - minor
    BambamNewTable:
      type: object
      properties:
        rated:
          type: boolean
          description: If false, ratings stay as they are. True if left out.
        auto_pass:
          type: boolean
          description: If true, the service answers each prompt whose only action is to pass or to end
            the turn. Others can then tell who could not react. False if left out.
        game:
          type: string
          enum:
          - bambam
        options:
          $ref: '#/components/schemas/BambamOptions'
          description: The game's options. Each has a default.
        seats:
          type: array
          minItems: 1
          maxItems: 20
          description: Who has each seat.
          examples:
          - - me
            - open
            - bot:greedy
          items:
            type: string
            pattern: ^(me|open|bot:[A-Za-z0-9_]{1,40}|player:[a-z2-7]{16})$
        clock:
          type:
          - object
          - 'null'
          properties:
            seconds_per_prompt:
              type: integer
              minimum: 2
              maximum: 1209600
              description: Up to 14 days.
          required:
          - seconds_per_prompt
          additionalProperties: false
          description: 'Default: `null`.'
        private:
          type: boolean
          description: 'Only for those with its invite code. Default: `false`.'
        bot_pace_ms:
          type: integer
          minimum: 0
          maximum: 10000
          description: 'A pause before each bot move, for people who watch. Default: `0`.'
        open_seconds:
          type: integer
          minimum: 1
          maximum: 2592000
          description: How long it waits to fill. The service's setting if left out.
        pledge:
          type: string
          pattern: ^[0-9a-f]{64}$
          description: The SHA-256, in hex, of the UTF-8 of fresh, secret entropy. Reveal it when the
            table's `deal` awaits it.
      required:
      - game
      - seats
      additionalProperties: false
    BambamNewTournament:
      type: object
      properties:
        rated:
          type: boolean
          description: If false, ratings stay as they are. True if left out.
        auto_pass:
          type: boolean
          description: If true, the service answers each prompt whose only action is to pass or to end
            the turn. Others can then tell who could not react. False if left out.
        name:
          type: string
          minLength: 1
          description: Up to 120 characters.
          examples:
          - Club night
        game:
          type: string
          enum:
          - bambam
        options:
          $ref: '#/components/schemas/BambamOptions'
          description: The game's options. Each has a default.
        format:
          type: string
          enum:
          - swiss
          - round_robin
          - knockout
          description: 'Default: `"swiss"`.'
        rounds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 30
          description: 'Needed for swiss. Other formats ignore it. Default: `null`.'
        table_size:
          description: Tables of 4, or of 3, if left out.
          type: object
          properties:
            min:
              type: integer
              minimum: 2
              maximum: 6
              description: Those too few for such a table have a bye.
            preferred:
              type: integer
              minimum: 2
              maximum: 6
              description: Used wherever the field allows.
            max:
              type: integer
              minimum: 2
              maximum: 6
              description: No table is larger.
          required:
          - max
          - min
          - preferred
          additionalProperties: false
        top_cut:
          type:
          - integer
          - 'null'
          minimum: 2
          maximum: 2000
          description: 'So many go on to a knockout. Default: `null`.'
        advance:
          type: integer
          minimum: 1
          maximum: 2
          description: 'How many go through from a knockout table. Default: `1`.'
        points:
          type: array
          minItems: 2
          maxItems: 6
          description: By place, best first. One for each opponent beaten, if left out.
          items:
            type: integer
            minimum: 0
            maximum: 1000
            description: One place's points.
        bye_points:
          type: integer
          minimum: 0
          maximum: 1000
          description: A first place's points if left out.
        tie_breaks:
          type: array
          maxItems: 3
          description: In order. A seeded draw always follows them.
          items:
            type: string
            enum:
            - opponents
            - game_score
            - head_to_head
        clock:
          description: 60 seconds a prompt if left out, and none if null.
          type:
          - object
          - 'null'
          properties:
            seconds_per_prompt:
              type: integer
              minimum: 2
              maximum: 1209600
              description: Up to 14 days.
          required:
          - seconds_per_prompt
          additionalProperties: false
        cap:
          type: integer
          minimum: 2
          maximum: 2000
          description: The most entrants at one time.
        invite_only:
          type: boolean
          description: 'Entering takes the invite code. Default: `false`.'
        check_in:
          type: boolean
          description: 'Pair only those who have checked in. Default: `false`.'
        late_entry:
          type: boolean
          description: 'Players may enter after the start. Default: `true`.'
        manual_rounds:
          type: boolean
          description: 'The host releases each round. Default: `false`.'
        drop_absent:
          type: boolean
          description: 'Drop whoever forfeits by absence. Default: `true`.'
        seed:
          type: string
          pattern: ^[ -~]{1,128}$
          description: It decides the pairings, never the cards. The id if left out.
        play:
          type: string
          description: '`online` if left out.'
          enum:
          - online
          - in_person
        description:
          type:
          - string
          - 'null'
          maxLength: 2000
          description: Plain text. It is public, and stays in the record.
        starts_at:
          type:
          - string
          - 'null'
          format: date-time
          description: It starts by itself then, if it has entrants for a table.
        league:
          type:
          - string
          - 'null'
          minLength: 1
          description: A league that the caller hosts, to count in.
        round_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 6048000
          description: Each round's time. Online, games are then scored as they stand.
      required:
      - game
      - name
      additionalProperties: false
    BambamOptions:
      description: The options of a Bambam table.
      type: object
      properties:
        card_set:
          title: Card set
          description: 'The card set to play with. Default: `"stand-in"`.'
          type: string
          maxLength: 64
        first_seat:
          title: First seat
          description: 'The seat that moves first. Drawn from the seed if null. Default: `null`.'
          anyOf:
          - type: integer
            minimum: 0
          - type: 'null'
        modules:
          title: Modules
          description: 'Any mix of the rulebook''s modules A, B and C. Empty is the base game. Default:
            `["characters", "items", "guguk"]`.'
          type: array
          items:
            type: string
            enum:
            - characters
            - guguk
            - items
          maxItems: 3
        character_choice:
          type: string
          title: Character choice
          description: 'Characters are dealt at random, or drafted in reverse turn order. Default: `"random"`.'
          enum:
          - draft
          - random
        wrong_dish:
          type: string
          title: Wrong dish
          description: 'Casual refuses a wrong dish in private. Competitive shows and discards it, if
            the player could not have made a right one. Default: `"casual"`.'
          enum:
          - casual
          - competitive
      additionalProperties: false
    BambamPassAction:
      description: Decline to challenge, to react with an item, or to move Mr Guguk.
      type: object
      properties:
        type:
          type: string
          enum:
          - pass
        text:
          type: string
          description: A label for people. Always listed; ignored if sent.
      required:
      - type
      additionalProperties: false
    BambamPassedEvent:
      description: A seat declined, whether or not it could have done otherwise.
      type: object
      properties:
        type:
          type: string
          enum:
          - passed
        seat:
          type: integer
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - text
      - minor
    BambamPeekedEvent:
      description: PikPok saw the deck's top card.
      type: object
      properties:
        type:
          type: string
          enum:
          - peeked
        seat:
          type: integer
        card:
          anyOf:
          - type: string
            description: 'An ingredient card: M meat, P potato, U mushroom or C cheese, and a value.'
            enum:
            - C1
            - C2
            - C3
            - C4
            - C5
            - C6
            - M1
            - M2
            - M3
            - M4
            - M5
            - M6
            - P1
            - P2
            - P3
            - P4
            - P5
            - P6
            - U1
            - U2
            - U3
            - U4
            - U5
            - U6
          - type: 'null'
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - card
      - text
      - minor
    BambamPickedEvent:
      description: A seat picked the deck's top card.
      type: object
      properties:
        type:
          type: string
          enum:
          - picked
        seat:
          type: integer
        card:
          anyOf:
          - type: string
            description: 'An ingredient card: M meat, P potato, U mushroom or C cheese, and a value.'
            enum:
            - C1
            - C2
            - C3
            - C4
            - C5
            - C6
            - M1
            - M2
            - M3
            - M4
            - M5
            - M6
            - P1
            - P2
            - P3
            - P4
            - P5
            - P6
            - U1
            - U2
            - U3
            - U4
            - U5
            - U6
          - type: 'null'
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - card
      - text
      - minor
    BambamPlaceGugukAction:
      description: 'Put Mr Guguk on a recipe in the row: a new one after a claim, or Mr Fox''s move.'
      type: object
      properties:
        type:
          type: string
          enum:
          - place_guguk
        slot:
          description: A place in the recipe row, from 0 beside the deck.
          type: integer
          minimum: 0
          exclusiveMaximum: 5
        text:
          type: string
          description: A label for people. Always listed; ignored if sent.
      required:
      - type
      - slot
      additionalProperties: false
    BambamPlacing:
      description: A dish's trick, and the numbers that part equal tricks, the weightiest first.
      type: object
      properties:
        seat:
          type: integer
        trick:
          type: string
          enum:
          - five_of_a_kind
          - four_of_a_kind
          - full_house
          - none
          - one_pair
          - straight
          - three_of_a_kind
          - two_pair
        numbers:
          type: array
          items:
            type: integer
      required:
      - seat
      - trick
      - numbers
    BambamPlate:
      description: A seat's revealed dish.
      type: object
      properties:
        seat:
          type: integer
        dish:
          type: array
          items:
            type: string
            description: An ingredient card such as M4, a luxury, or the Ingredients item.
            enum:
            - C1
            - C2
            - C3
            - C4
            - C5
            - C6
            - M1
            - M2
            - M3
            - M4
            - M5
            - M6
            - P1
            - P2
            - P3
            - P4
            - P5
            - P6
            - U1
            - U2
            - U3
            - U4
            - U5
            - U6
            - ingredients
            - le_bonetto_potato
            - pecorino_romano
            - truffle
            - wagyu
      required:
      - seat
      - dish
    BambamPrompt:
      description: A question for the caller. Each action is legal, and ready to post as it is.
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
        actions:
          type: array
          items:
            $ref: '#/components/schemas/BambamAction'
      required:
      - id
      - kind
      - actions
    BambamRecipeCard:
      description: 'A recipe: what it takes, what it scores, and how many cards its losers draw.'
      type: object
      properties:
        name:
          type: string
          maxLength: 60
          minLength: 1
        ingredients:
          type: array
          items:
            type: string
            enum:
            - cheese
            - meat
            - mushroom
            - potato
          maxItems: 5
          minItems: 2
        points:
          type: integer
          minimum: 1
          maximum: 99
        losers_draw:
          type: integer
          minimum: 0
          maximum: 6
      required:
      - name
      - ingredients
      - points
      - losers_draw
      additionalProperties: false
    BambamRecipeNamedEvent:
      description: A seat initiated a cooking, which shows a private recipe to all. Its dish comes next.
      type: object
      properties:
        type:
          type: string
          enum:
          - recipe_named
        seat:
          type: integer
        recipe:
          description: A recipe's place in the card set's list, from 0.
          type: integer
          minimum: 0
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - recipe
      - text
      - minor
    BambamRecipeShownEvent:
      description: The recipe deck's top card was turned up into an empty slot.
      type: object
      properties:
        type:
          type: string
          enum:
          - recipe_shown
        slot:
          description: A place in the recipe row, from 0 beside the deck.
          type: integer
          minimum: 0
          exclusiveMaximum: 5
        recipe:
          description: A recipe's place in the card set's list, from 0.
          type: integer
          minimum: 0
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - slot
      - recipe
      - text
      - minor
    BambamRecipeView:
      description: A recipe card. Actions and events name it by `id`.
      type: object
      properties:
        id:
          description: A recipe's place in the card set's list, from 0.
          type: integer
          minimum: 0
        name:
          type: string
        ingredients:
          type: array
          items:
            type: string
            enum:
            - cheese
            - meat
            - mushroom
            - potato
        points:
          type: integer
        losers_draw:
          type: integer
      required:
      - id
      - name
      - ingredients
      - points
      - losers_draw
    BambamRecipesShuffledEvent:
      description: The recipe deck was shuffled.
      type: object
      properties:
        type:
          type: string
          enum:
          - recipes_shuffled
        order:
          anyOf:
          - type: array
            items:
              description: A recipe's place in the card set's list, from 0.
              type: integer
              minimum: 0
          - type: 'null'
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - order
      - text
      - minor
    BambamRevealedEvent:
      description: The dishes were turned up, clockwise from the initiator.
      type: object
      properties:
        type:
          type: string
          enum:
          - revealed
        plates:
          type: array
          items:
            $ref: '#/components/schemas/BambamPlate'
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - plates
      - text
      - minor
    BambamRowFilledEvent:
      description: Cards from the deck were turned up into the ingredient row.
      type: object
      properties:
        type:
          type: string
          enum:
          - row_filled
        cards:
          type: array
          items:
            type: string
            description: 'An ingredient card: M meat, P potato, U mushroom or C cheese, and a value.'
            enum:
            - C1
            - C2
            - C3
            - C4
            - C5
            - C6
            - M1
            - M2
            - M3
            - M4
            - M5
            - M6
            - P1
            - P2
            - P3
            - P4
            - P5
            - P6
            - U1
            - U2
            - U3
            - U4
            - U5
            - U6
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - cards
      - text
      - minor
    BambamSeatView:
      description: One seat. Until the reveal, its hand and items still hold the cards of its dish.
      type: object
      properties:
        seat:
          type: integer
        character:
          anyOf:
          - type: string
            enum:
            - bambam
            - cindy
            - mr_fox
            - pikpok
            - rangga
            - sig_coro
            - turtul
          - type: 'null'
        hand:
          anyOf:
          - type: array
            items:
              type: string
              description: 'An ingredient card: M meat, P potato, U mushroom or C cheese, and a value.'
              enum:
              - C1
              - C2
              - C3
              - C4
              - C5
              - C6
              - M1
              - M2
              - M3
              - M4
              - M5
              - M6
              - P1
              - P2
              - P3
              - P4
              - P5
              - P6
              - U1
              - U2
              - U3
              - U4
              - U5
              - U6
          - type: 'null'
        hand_size:
          type: integer
        hand_limit:
          type: integer
        items:
          anyOf:
          - type: array
            items:
              type: string
              enum:
              - cctv
              - cloche
              - condiment
              - cook_book
              - gift_card
              - ingredients
              - le_bonetto_potato
              - pecorino_romano
              - spatula
              - tongs
              - tote_bag
              - truffle
              - wagyu
          - type: 'null'
        item_count:
          type: integer
        private_recipes:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/BambamRecipeView'
          - type: 'null'
        private_recipe_count:
          type: integer
        recipes:
          description: Those that it has claimed.
          type: array
          items:
            $ref: '#/components/schemas/BambamRecipeView'
        guguks:
          type: integer
        score:
          description: Its points if the game ended now.
          type: integer
      required:
      - seat
      - character
      - hand
      - hand_size
      - hand_limit
      - items
      - item_count
      - private_recipes
      - private_recipe_count
      - recipes
      - guguks
      - score
    BambamServeAction:
      description: 'Commit a dish face down, as the initiator or as a challenger.


        With more than 11 cards and items in hand, prompts list a dish in steps, each two cards longer
        than the last. A whole dish is taken at any step.'
      type: object
      properties:
        type:
          type: string
          enum:
          - serve
        dish:
          description: Its cards, in any order.
          type: array
          items:
            type: string
            description: An ingredient card such as M4, a luxury, or the Ingredients item.
            enum:
            - C1
            - C2
            - C3
            - C4
            - C5
            - C6
            - M1
            - M2
            - M3
            - M4
            - M5
            - M6
            - P1
            - P2
            - P3
            - P4
            - P5
            - P6
            - U1
            - U2
            - U3
            - U4
            - U5
            - U6
            - ingredients
            - le_bonetto_potato
            - pecorino_romano
            - truffle
            - wagyu
          maxItems: 16
        text:
          type: string
          description: A label for people. Always listed; ignored if sent.
      required:
      - type
      - dish
      additionalProperties: false
    BambamServedEvent:
      description: A seat laid a dish face down, or so much of one. `turtul` is the seat that saw it too.
      type: object
      properties:
        type:
          type: string
          enum:
          - served
        seat:
          type: integer
        dish:
          anyOf:
          - type: array
            items:
              type: string
              description: An ingredient card such as M4, a luxury, or the Ingredients item.
              enum:
              - C1
              - C2
              - C3
              - C4
              - C5
              - C6
              - M1
              - M2
              - M3
              - M4
              - M5
              - M6
              - P1
              - P2
              - P3
              - P4
              - P5
              - P6
              - U1
              - U2
              - U3
              - U4
              - U5
              - U6
              - ingredients
              - le_bonetto_potato
              - pecorino_romano
              - truffle
              - wagyu
          - type: 'null'
        turtul:
          anyOf:
          - type: integer
          - type: 'null'
        whole:
          type: boolean
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - dish
      - turtul
      - whole
      - text
      - minor
    BambamStarterChosenEvent:
      description: This seat will have the first turn.
      type: object
      properties:
        type:
          type: string
          enum:
          - starter_chosen
        seat:
          type: integer
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - text
      - minor
    BambamStoleCardEvent:
      description: Tongs took a random ingredient card.
      type: object
      properties:
        type:
          type: string
          enum:
          - stole_card
        seat:
          type: integer
        victim:
          type: integer
        card:
          anyOf:
          - type: string
            description: 'An ingredient card: M meat, P potato, U mushroom or C cheese, and a value.'
            enum:
            - C1
            - C2
            - C3
            - C4
            - C5
            - C6
            - M1
            - M2
            - M3
            - M4
            - M5
            - M6
            - P1
            - P2
            - P3
            - P4
            - P5
            - P6
            - U1
            - U2
            - U3
            - U4
            - U5
            - U6
          - type: 'null'
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - victim
      - card
      - text
      - minor
    BambamStoleItemEvent:
      description: A Tote bag took a random item.
      type: object
      properties:
        type:
          type: string
          enum:
          - stole_item
        seat:
          type: integer
        victim:
          type: integer
        item:
          anyOf:
          - type: string
            enum:
            - cctv
            - cloche
            - condiment
            - cook_book
            - gift_card
            - ingredients
            - le_bonetto_potato
            - pecorino_romano
            - spatula
            - tongs
            - tote_bag
            - truffle
            - wagyu
          - type: 'null'
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - victim
      - item
      - text
      - minor
    BambamTableSummary:
      description: A table without its cards, as lists show it. `you` is the caller's seat.
      type: object
      properties:
        id:
          type: string
        game:
          type: string
          enum:
          - bambam
        status:
          $ref: '#/components/schemas/Status'
        version:
          type: integer
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatView'
        you:
          anyOf:
          - type: integer
          - type: 'null'
        waiting_for:
          type: array
          items:
            type: integer
        deadline:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        result:
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
        options:
          $ref: '#/components/schemas/BambamOptions'
        clock:
          anyOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
        private:
          type: boolean
        creator:
          anyOf:
          - type: string
          - type: 'null'
        tournament:
          anyOf:
          - type: string
          - type: 'null'
        created_at:
          format: date-time
          type: string
        updated_at:
          format: date-time
          type: string
        expires_at:
          description: 'When an open table is abandoned, if it has not filled. Default: `null`.'
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        rated:
          description: 'The table''s choice. A game with a house bot is never rated. Default: `true`.'
          type: boolean
        auto_pass:
          description: 'The service answers a prompt whose only action is to pass. Default: `false`.'
          type: boolean
      required:
      - id
      - game
      - status
      - version
      - seats
      - you
      - waiting_for
      - deadline
      - result
      - options
      - clock
      - private
      - creator
      - tournament
      - created_at
      - updated_at
    BambamTableView:
      description: 'A table as the caller may see it. `view` is null until the game starts.


        `commitment` is the SHA-256 of the table''s secret seed. `receipt` is the hash of the newest entry:
        keep one, and the record can later be checked against it. `protected_seats` are those whose own
        pledged entropy went into the deal.'
      type: object
      properties:
        id:
          type: string
        game:
          type: string
          enum:
          - bambam
        status:
          $ref: '#/components/schemas/Status'
        version:
          type: integer
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatView'
        you:
          anyOf:
          - type: integer
          - type: 'null'
        waiting_for:
          type: array
          items:
            type: integer
        deadline:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        result:
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
        options:
          $ref: '#/components/schemas/BambamOptions'
        clock:
          anyOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
        private:
          type: boolean
        creator:
          anyOf:
          - type: string
          - type: 'null'
        tournament:
          anyOf:
          - type: string
          - type: 'null'
        created_at:
          format: date-time
          type: string
        updated_at:
          format: date-time
          type: string
        expires_at:
          description: 'When an open table is abandoned, if it has not filled. Default: `null`.'
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        rated:
          description: 'The table''s choice. A game with a house bot is never rated. Default: `true`.'
          type: boolean
        auto_pass:
          description: 'The service answers a prompt whose only action is to pass. Default: `false`.'
          type: boolean
        prompt:
          anyOf:
          - $ref: '#/components/schemas/BambamPrompt'
          - type: 'null'
        view:
          anyOf:
          - $ref: '#/components/schemas/BambamView'
          - type: 'null'
        invite:
          anyOf:
          - type: string
          - type: 'null'
        commitment:
          type: string
        receipt:
          type: string
        deal:
          $ref: '#/components/schemas/DealView'
        protected_seats:
          type: array
          items:
            type: integer
          description: 'Default: `[]`.'
        orders:
          description: 'The caller''s standing orders. Default: `[]`.'
          type: array
          items:
            type: string
      required:
      - id
      - game
      - status
      - version
      - seats
      - you
      - waiting_for
      - deadline
      - result
      - options
      - clock
      - private
      - creator
      - tournament
      - created_at
      - updated_at
      - prompt
      - view
      - invite
      - commitment
      - receipt
    BambamTheft:
      description: Tongs or a Tote bag, waiting for the victim's answer.
      type: object
      properties:
        thief:
          type: integer
        victim:
          type: integer
        item:
          type: string
          enum:
          - cctv
          - cloche
          - condiment
          - cook_book
          - gift_card
          - ingredients
          - le_bonetto_potato
          - pecorino_romano
          - spatula
          - tongs
          - tote_bag
          - truffle
          - wagyu
      required:
      - thief
      - victim
      - item
    BambamTookEvent:
      description: A seat picked a card from the row. The deck's top card, if any, took its place.
      type: object
      properties:
        type:
          type: string
          enum:
          - took
        seat:
          type: integer
        card:
          type: string
          description: 'An ingredient card: M meat, P potato, U mushroom or C cheese, and a value.'
          enum:
          - C1
          - C2
          - C3
          - C4
          - C5
          - C6
          - M1
          - M2
          - M3
          - M4
          - M5
          - M6
          - P1
          - P2
          - P3
          - P4
          - P5
          - P6
          - U1
          - U2
          - U3
          - U4
          - U5
          - U6
        refill:
          anyOf:
          - type: string
            description: 'An ingredient card: M meat, P potato, U mushroom or C cheese, and a value.'
            enum:
            - C1
            - C2
            - C3
            - C4
            - C5
            - C6
            - M1
            - M2
            - M3
            - M4
            - M5
            - M6
            - P1
            - P2
            - P3
            - P4
            - P5
            - P6
            - U1
            - U2
            - U3
            - U4
            - U5
            - U6
          - type: 'null'
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - card
      - refill
      - text
      - minor
    BambamTournamentView:
      description: A tournament. `you` is the caller's entrant, and `invite` is shown to its officials.
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        game:
          type: string
          enum:
          - bambam
        format:
          $ref: '#/components/schemas/Format'
        status:
          $ref: '#/components/schemas/TournamentStatus'
        version:
          type: integer
        host:
          type: string
        entrants:
          type: integer
        cap:
          type: integer
        invite_only:
          type: boolean
        round:
          type: integer
        planned_rounds:
          anyOf:
          - type: integer
          - type: 'null'
        created_at:
          format: date-time
          type: string
        play:
          $ref: '#/components/schemas/Play'
          description: 'Default: `"online"`.'
        starts_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          description: 'Default: `null`.'
        called_off:
          type: boolean
          description: 'Default: `false`.'
        options:
          $ref: '#/components/schemas/BambamOptions'
        clock:
          anyOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
        rated:
          type: boolean
          description: 'Default: `true`.'
        auto_pass:
          type: boolean
          description: 'Default: `false`.'
        table_size:
          $ref: '#/components/schemas/TableSize'
        top_cut:
          anyOf:
          - type: integer
          - type: 'null'
        advance:
          type: integer
        points:
          type: array
          items:
            type: integer
        bye_points:
          type: integer
        tie_breaks:
          type: array
          items:
            $ref: '#/components/schemas/TieBreak'
        check_in:
          type: boolean
        late_entry:
          type: boolean
        manual_rounds:
          type: boolean
        drop_absent:
          type: boolean
        seed:
          type: string
        judges:
          type: array
          items:
            type: string
        awaits_release:
          type: boolean
        stopped:
          type: boolean
        you:
          anyOf:
          - $ref: '#/components/schemas/EntrantView'
          - type: 'null'
        invite:
          anyOf:
          - type: string
          - type: 'null'
        receipt:
          type: string
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/RoundView'
        standings:
          type: array
          items:
            $ref: '#/components/schemas/StandingView'
        description:
          type: string
          description: 'Default: `""`.'
        round_seconds:
          anyOf:
          - type: integer
          - type: 'null'
          description: 'Default: `null`.'
        timer:
          anyOf:
          - $ref: '#/components/schemas/TimerView'
          - type: 'null'
          description: 'Default: `null`.'
        awaits:
          anyOf:
          - $ref: '#/components/schemas/Awaited'
          - type: 'null'
          description: 'Default: `null`.'
        apart:
          type: array
          items:
            type: array
            items:
              type: string
          description: 'Default: `[]`.'
        league:
          anyOf:
          - type: string
          - type: 'null'
          description: 'Default: `null`.'
      required:
      - id
      - name
      - game
      - format
      - status
      - version
      - host
      - entrants
      - cap
      - invite_only
      - round
      - planned_rounds
      - created_at
      - options
      - clock
      - table_size
      - top_cut
      - advance
      - points
      - bye_points
      - tie_breaks
      - check_in
      - late_entry
      - manual_rounds
      - drop_absent
      - seed
      - judges
      - awaits_release
      - stopped
      - you
      - invite
      - receipt
      - rounds
      - standings
    BambamTurnBeganEvent:
      description: A seat's turn began.
      type: object
      properties:
        type:
          type: string
          enum:
          - turn_began
        seat:
          type: integer
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - text
      - minor
    BambamUseItemAction:
      description: Discard an item for its effect. Tongs, Tote bag and Cloche need a `target` seat.
      type: object
      properties:
        type:
          type: string
          enum:
          - use_item
        item:
          type: string
          enum:
          - cctv
          - cloche
          - condiment
          - cook_book
          - gift_card
          - ingredients
          - le_bonetto_potato
          - pecorino_romano
          - spatula
          - tongs
          - tote_bag
          - truffle
          - wagyu
        target:
          anyOf:
          - type: integer
            minimum: 0
          - type: 'null'
          description: 'Default: `null`.'
        text:
          type: string
          description: A label for people. Always listed; ignored if sent.
      required:
      - type
      - item
      additionalProperties: false
    BambamView:
      description: All that is needed to draw a Bambam table.
      type: object
      properties:
        modules:
          type: array
          items:
            type: string
            enum:
            - characters
            - guguk
            - items
        seats:
          type: array
          items:
            $ref: '#/components/schemas/BambamSeatView'
        first_seat:
          type: integer
        active:
          description: The seat whose turn it is.
          type: integer
        turn:
          description: Counts every seat's turns, from 1.
          type: integer
        round:
          type: integer
        picks_left:
          description: 2 before the turn's action, 1 between two picks, 0 after it.
          type: integer
        question:
          description: What the `waiting` seats are asked.
          anyOf:
          - type: string
            enum:
            - cctv
            - challenge
            - cloche
            - condiment
            - discard
            - dish
            - draft
            - move_guguk
            - place_guguk
          - type: 'null'
        waiting:
          description: Seats yet to answer, in order.
          type: array
          items:
            type: integer
        row:
          type: array
          items:
            type: string
            description: 'An ingredient card: M meat, P potato, U mushroom or C cheese, and a value.'
            enum:
            - C1
            - C2
            - C3
            - C4
            - C5
            - C6
            - M1
            - M2
            - M3
            - M4
            - M5
            - M6
            - P1
            - P2
            - P3
            - P4
            - P5
            - P6
            - U1
            - U2
            - U3
            - U4
            - U5
            - U6
        deck_size:
          type: integer
        deck_top:
          description: Seen by PikPok on his own turn.
          anyOf:
          - type: string
            description: 'An ingredient card: M meat, P potato, U mushroom or C cheese, and a value.'
            enum:
            - C1
            - C2
            - C3
            - C4
            - C5
            - C6
            - M1
            - M2
            - M3
            - M4
            - M5
            - M6
            - P1
            - P2
            - P3
            - P4
            - P5
            - P6
            - U1
            - U2
            - U3
            - U4
            - U5
            - U6
          - type: 'null'
        discards:
          description: The newest is last.
          type: array
          items:
            type: string
            description: 'An ingredient card: M meat, P potato, U mushroom or C cheese, and a value.'
            enum:
            - C1
            - C2
            - C3
            - C4
            - C5
            - C6
            - M1
            - M2
            - M3
            - M4
            - M5
            - M6
            - P1
            - P2
            - P3
            - P4
            - P5
            - P6
            - U1
            - U2
            - U3
            - U4
            - U5
            - U6
        recipe_row:
          description: By slot. An empty slot is null.
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/BambamRecipeView'
            - type: 'null'
        recipe_deck_size:
          type: integer
        item_deck_size:
          type: integer
        used_items:
          type: array
          items:
            type: string
            enum:
            - cctv
            - cloche
            - condiment
            - cook_book
            - gift_card
            - ingredients
            - le_bonetto_potato
            - pecorino_romano
            - spatula
            - tongs
            - tote_bag
            - truffle
            - wagyu
        spare_characters:
          type: array
          items:
            type: string
            enum:
            - bambam
            - cindy
            - mr_fox
            - pikpok
            - rangga
            - sig_coro
            - turtul
        guguk_slot:
          anyOf:
          - description: A place in the recipe row, from 0 beside the deck.
            type: integer
            minimum: 0
            exclusiveMaximum: 5
          - type: 'null'
        spare_guguks:
          type: integer
        cooking:
          anyOf:
          - $ref: '#/components/schemas/BambamCookingView'
          - type: 'null'
        last_cooking:
          anyOf:
          - $ref: '#/components/schemas/BambamCookingView'
          - type: 'null'
        theft:
          anyOf:
          - $ref: '#/components/schemas/BambamTheft'
          - type: 'null'
        last_claim_turn:
          description: The turn of the latest claim, or 0.
          type: integer
        ending:
          description: What set off the end, once it has.
          anyOf:
          - type: string
            enum:
            - fourth_recipe
            - last_recipe_drawn
            - stalled
          - type: 'null'
        last_turns:
          description: Seats with a last turn to come.
          type: array
          items:
            type: integer
        over:
          type: boolean
      required:
      - modules
      - seats
      - first_seat
      - active
      - turn
      - round
      - picks_left
      - question
      - waiting
      - row
      - deck_size
      - deck_top
      - discards
      - recipe_row
      - recipe_deck_size
      - item_deck_size
      - used_items
      - spare_characters
      - guguk_slot
      - spare_guguks
      - cooking
      - last_cooking
      - theft
      - last_claim_turn
      - ending
      - last_turns
      - over
    BotSeatedEvent:
      description: A house bot takes an open seat.
      type: object
      properties:
        type:
          type: string
          enum:
          - bot_seated
        seat:
          type: integer
        bot:
          type: string
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - bot
      - text
      - minor
    BotTookSeatMessage:
      description: After repeated timeouts, a bot plays the player's seat until they return.
      type: object
      properties:
        type:
          type: string
          enum:
          - bot_took_seat
        table:
          type: string
        game:
          type: string
        version:
          type: integer
        tournament:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - type
      - table
      - game
      - version
      - tournament
    BotWish:
      type: object
      properties:
        bot:
          type: string
          description: Greedy if left out.
          examples:
          - greedy
      additionalProperties: false
    CardSetName:
      description: A card set. A table picks it by giving `id` as its `card_set` option.
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        note:
          type: string
      required:
      - id
      - name
      - note
    CheckIns:
      type: object
      properties:
        entrants:
          type: array
          minItems: 1
          maxItems: 2000
          description: Their ids.
          items:
            type: string
      required:
      - entrants
      additionalProperties: false
    ClaimCodeIssued:
      description: Whoever held the entrant's place has lost it, and any earlier code is void.
      type: object
      properties:
        type:
          type: string
          enum:
          - claim_code_issued
        reason:
          type: string
        entrant:
          type: string
        player:
          type: string
      required:
      - type
      - reason
      - entrant
      - player
      additionalProperties: false
    Claimed:
      description: '`token` is for the entrant''s player. It is null if the caller came with their own.'
      type: object
      properties:
        entrant:
          $ref: '#/components/schemas/EntrantView'
        token:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - entrant
      - token
    ClientMessage:
      anyOf:
      - $ref: '#/components/schemas/SocketFollowTable'
      - $ref: '#/components/schemas/SocketFollowTournament'
      - $ref: '#/components/schemas/SocketFollowNotices'
      - $ref: '#/components/schemas/SocketUnfollow'
      - $ref: '#/components/schemas/SocketAct'
      - $ref: '#/components/schemas/SocketPing'
    Clock:
      description: How long a player has to answer.
      type: object
      properties:
        seconds_per_prompt:
          type: integer
      required:
      - seconds_per_prompt
    ClockSetBackEvent:
      description: The service's clock ran fast, and has been put right. The open prompt's time starts
        again.
      type: object
      properties:
        type:
          type: string
          enum:
          - clock_set_back
        by_ms:
          type: integer
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - by_ms
      - text
      - minor
    Correction:
      type: object
      properties:
        reason:
          type: string
          minLength: 1
          maxLength: 500
          description: It is public, and stays in the record.
          examples:
          - Slow play
        ranks:
          type: array
          minItems: 2
          maxItems: 6
          description: In seat order.
          items:
            type: integer
            minimum: 1
            maximum: 6
            description: 1 is first. Tied seats have the same rank.
        scores:
          type: array
          minItems: 2
          maxItems: 6
          description: In seat order. They stay as they are if left out.
          items:
            type: integer
            minimum: -1000000
            maximum: 1000000
            description: A seat's game score.
      required:
      - ranks
      - reason
      additionalProperties: false
    Criterion:
      type: string
      description: What may part two entrants.
      enum:
      - disqualification
      - draw
      - game_score
      - head_to_head
      - knockout
      - opponents
      - points
    DeadlineExtendedEvent:
      description: The service was out of reach, so the open prompt gets more time.
      type: object
      properties:
        type:
          type: string
          enum:
          - deadline_extended
        deadline:
          type: string
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - deadline
      - text
      - minor
    DealView:
      description: Each seat's pledge. Once the seats are full, those `awaiting` may reveal `until` then.
      type: object
      properties:
        pledges:
          type: array
          items:
            anyOf:
            - type: string
            - type: 'null'
        awaiting:
          type: array
          items:
            type: integer
        until:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
      required:
      - pledges
      - awaiting
      - until
    DeliveryStatus:
      type: string
      description: A `your_turn` has `passed` if its prompt was answered before it could be delivered.
      enum:
      - delivered
      - given_up
      - passed
      - waiting
    Dropping:
      type: object
      properties:
        finish_game:
          type: boolean
          description: 'From an official: let them finish a game in play.'
      additionalProperties: false
    Duplicate:
      type: object
      properties:
        reason:
          type: string
          minLength: 1
          maxLength: 500
          description: It is public, and stays in the record.
          examples:
          - Slow play
        into:
          type: string
          description: The entrant to keep.
          examples:
          - e2
      required:
      - into
      additionalProperties: false
    Empty:
      type: object
      properties: {}
      additionalProperties: false
      description: A body with no fields.
    EnteredRoster:
      description: 'An entrant for each person, in order. `added` counts those that were not there before.


        A dry run gives no claim codes. `rows` leaves out the header, and blank, ruled and spare rows.'
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/RosterEntrant'
        added:
          type: integer
        rows:
          type: array
          items:
            $ref: '#/components/schemas/ReadRow'
      required:
      - items
      - added
      - rows
    EntrantDisqualified:
      type: object
      properties:
        type:
          type: string
          enum:
          - entrant_disqualified
        reason:
          type: string
        entrant:
          type: string
      required:
      - type
      - reason
      - entrant
      additionalProperties: false
    EntrantForfeited:
      description: Last place and no points at this table.
      type: object
      properties:
        type:
          type: string
          enum:
          - entrant_forfeited
        reason:
          type: string
        table:
          type: string
        entrant:
          type: string
      required:
      - type
      - reason
      - table
      - entrant
      additionalProperties: false
    EntrantReinstated:
      type: object
      properties:
        type:
          type: string
          enum:
          - entrant_reinstated
        reason:
          type: string
        entrant:
          type: string
      required:
      - type
      - reason
      - entrant
      additionalProperties: false
    EntrantRenamed:
      description: The name on a roster's row was changed. Names are never in this log.
      type: object
      properties:
        type:
          type: string
          enum:
          - entrant_renamed
        reason:
          type: string
        entrant:
          type: string
      required:
      - type
      - reason
      - entrant
      additionalProperties: false
    EntrantResult:
      description: How an entrant did at a table. One who was `absent` at the end forfeits.
      type: object
      properties:
        entrant:
          type: string
        rank:
          type: integer
        score:
          type: integer
        points:
          type: number
        absent:
          type: boolean
      required:
      - entrant
      - rank
      - score
      - points
      - absent
    EntrantView:
      description: '`bot` is a house bot''s kind. An `unclaimed` entrant''s claim code has not been used.


        `pledge` is for their next table. One who is `invited` has yet to accept. In the list of entrants,
        officials see a `roster_name` where a player of another name took a roster''s row.'
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        status:
          $ref: '#/components/schemas/Attendance'
        player:
          type: string
        bot:
          anyOf:
          - type: string
          - type: 'null'
        outside_bot:
          type: boolean
        unclaimed:
          type: boolean
        pledge:
          anyOf:
          - type: string
          - type: 'null'
          description: 'Default: `null`.'
        invited:
          type: boolean
          description: 'Default: `false`.'
        merged_into:
          anyOf:
          - type: string
          - type: 'null'
          description: 'Default: `null`.'
        roster_name:
          anyOf:
          - type: string
          - type: 'null'
          description: 'Default: `null`.'
      required:
      - id
      - name
      - status
      - player
      - bot
      - outside_bot
      - unclaimed
    EntrantViewPage:
      description: Part of a list. Send `next` as `cursor` for the rest; it is null at the end.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/EntrantView'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    EntrantsKeptApart:
      description: With `apart` false, they may meet again.
      type: object
      properties:
        type:
          type: string
          enum:
          - entrants_kept_apart
        reason:
          type: string
        entrants:
          type: array
          minItems: 2
          maxItems: 2
          items:
            type: string
        apart:
          type: boolean
      required:
      - type
      - reason
      - entrants
      - apart
      additionalProperties: false
    EntrantsMerged:
      description: '`entrant` was a duplicate of `into`, and is paired no more.'
      type: object
      properties:
        type:
          type: string
          enum:
          - entrants_merged
        reason:
          type: string
        entrant:
          type: string
        into:
          type: string
      required:
      - type
      - reason
      - entrant
      - into
      additionalProperties: false
    EntropyPledgedEvent:
      description: The player who has just sat gives the SHA-256 of entropy that they will reveal.
      type: object
      properties:
        type:
          type: string
          enum:
          - entropy_pledged
        seat:
          type: integer
        pledge:
          type: string
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - pledge
      - text
      - minor
    EntropyRevealedEvent:
      description: A seat's pledged entropy goes into every shuffle. Others see it only after the game.
      type: object
      properties:
        type:
          type: string
          enum:
          - entropy_revealed
        seat:
          type: integer
        entropy:
          anyOf:
          - type: string
          - type: 'null'
        next_pledge:
          anyOf:
          - type: string
          - type: 'null'
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - entropy
      - next_pledge
      - text
      - minor
    Entry:
      description: One accepted action and its events. `by` is a player's id, or None for the service.
      type: object
      properties:
        version:
          type: integer
        at:
          type: string
        by:
          anyOf:
          - type: string
          - type: 'null'
        action:
          type: object
        events:
          type: array
          items:
            type: object
        opening:
          anyOf:
          - $ref: '#/components/schemas/Opening'
          - type: 'null'
          description: 'Default: `null`.'
        request:
          anyOf:
          - $ref: '#/components/schemas/Request'
          - type: 'null'
          description: 'Default: `null`.'
        hash:
          type: string
          description: 'Default: `""`.'
      required:
      - version
      - at
      - by
      - action
      - events
      additionalProperties: false
    EntryView:
      description: What one accepted action caused. A field that the caller may not see is null.
      type: object
      properties:
        version:
          type: integer
        at:
          format: date-time
          type: string
        events:
          type: array
          items:
            $ref: '#/components/schemas/AnyEvent'
        receipt:
          type: string
      required:
      - version
      - at
      - events
      - receipt
    EntryViewPage:
      description: Part of a list. Send `next` as `cursor` for the rest; it is null at the end.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/EntryView'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    ExportedCode:
      description: The code itself is not kept.
      type: object
      properties:
        id:
          type: string
        kind:
          $ref: '#/components/schemas/SignInCodeKind'
        label:
          type: string
        created_at:
          format: date-time
          type: string
        works:
          type: boolean
      required:
      - id
      - kind
      - label
      - created_at
      - works
    ExportedMembership:
      description: The player's row in a league's table.
      type: object
      properties:
        league:
          type: string
        standing:
          $ref: '#/components/schemas/LeagueStandingView'
      required:
      - league
      - standing
    ExportedMove:
      description: What the player asked of a table, as its log holds it.
      type: object
      properties:
        version:
          type: integer
        at:
          format: date-time
          type: string
        action:
          type: object
      required:
      - version
      - at
      - action
    ExportedOpponent:
      description: The games at which the player was ahead of this one, level, and behind.
      type: object
      properties:
        player:
          type: string
        ahead:
          type: integer
        level:
          type: integer
        behind:
          type: integer
      required:
      - player
      - ahead
      - level
      - behind
    ExportedScores:
      description: '`places` has the games at first place, at second, and so on.'
      type: object
      properties:
        game:
          type: string
        games:
          type: integer
        wins:
          type: integer
        points:
          type: integer
        rating:
          type: integer
        history:
          type: array
          items:
            $ref: '#/components/schemas/RatingChange'
        places:
          type: array
          items:
            type: integer
        opponents:
          type: array
          items:
            $ref: '#/components/schemas/ExportedOpponent'
      required:
      - game
      - games
      - wins
      - points
      - rating
      - history
      - places
      - opponents
    ExportedTable:
      description: '`moves` is null until the table is over, since a move can name a hidden card.'
      type: object
      properties:
        table:
          $ref: '#/components/schemas/TableSummary'
        moves:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/ExportedMove'
          - type: 'null'
      required:
      - table
      - moves
    ExportedToken:
      description: The token itself is not kept.
      type: object
      properties:
        id:
          type: string
        label:
          type: string
        created_at:
          format: date-time
          type: string
        revoked:
          type: boolean
      required:
      - id
      - label
      - created_at
      - revoked
    ExportedTournament:
      description: One that the player entered, hosted or judged. The entrant has their roster's name.
      type: object
      properties:
        tournament:
          $ref: '#/components/schemas/TournamentSummary'
        entrant:
          anyOf:
          - $ref: '#/components/schemas/EntrantView'
          - type: 'null'
      required:
      - tournament
      - entrant
    FailedDelivery:
      description: '`error` is its last failed try''s. It is null if too many were waiting for it to get
        one.'
      type: object
      properties:
        id:
          type: string
        body:
          $ref: '#/components/schemas/WebhookBody'
        status:
          $ref: '#/components/schemas/DeliveryStatus'
        tries:
          type: integer
        error:
          anyOf:
          - type: string
          - type: 'null'
        failed_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        next_try_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
      required:
      - id
      - body
      - status
      - tries
      - error
      - failed_at
      - next_try_at
    FailedDeliveryPage:
      description: Part of a list. Send `next` as `cursor` for the rest; it is null at the end.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/FailedDelivery'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    Fill:
      description: A wish that a bot take each seat which is still open after a wait.
      type: object
      properties:
        bot:
          type: string
        after_seconds:
          type: integer
      required:
      - bot
      - after_seconds
      additionalProperties: false
    Finish:
      description: How one seat did. One that was absent at the end forfeits the game.
      type: object
      properties:
        rank:
          type: integer
        score:
          type: integer
        absent:
          type: boolean
          description: 'Default: `false`.'
        forfeited:
          type: boolean
          description: 'Default: `false`.'
      required:
      - rank
      - score
      additionalProperties: false
    Forfeiture:
      type: object
      properties:
        reason:
          type: string
          minLength: 1
          maxLength: 500
          description: It is public, and stays in the record.
          examples:
          - Slow play
        entrant:
          type: string
          description: An entrant's id.
          examples:
          - e1
        drop:
          type: boolean
          description: Also drop them. If left out, `drop_absent` decides for a game in play.
      required:
      - entrant
      - reason
      additionalProperties: false
    Format:
      type: string
      enum:
      - knockout
      - round_robin
      - swiss
    Gain:
      description: What another seat gained by a decision, as a share of a win.
      type: object
      properties:
        seat:
          type: integer
        gain:
          type: number
      required:
      - seat
      - gain
    GameCutShortEvent:
      description: 'Play stops here, to be scored as it stands: one seat is left, or a tournament said
        so.'
      type: object
      properties:
        type:
          type: string
          enum:
          - game_cut_short
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - text
      - minor
    GameDetail:
      description: '`summary` is the rules in a few paragraphs.'
      type: object
      properties:
        id:
          type: string
        title:
          type: string
        min_seats:
          type: integer
        max_seats:
          type: integer
        bots:
          type: array
          items:
            type: string
        options:
          type: object
        card_sets:
          type: array
          items:
            $ref: '#/components/schemas/CardSetName'
        standing_orders:
          type: array
          items:
            $ref: '#/components/schemas/OrderName'
        bot_names:
          type: object
          additionalProperties:
            type: string
        score_parts:
          type: object
          additionalProperties:
            type: string
        rules_version:
          type: integer
        summary:
          type: array
          items:
            type: string
        cards:
          $ref: '#/components/schemas/AnyCards'
      required:
      - id
      - title
      - min_seats
      - max_seats
      - bots
      - options
      - card_sets
      - standing_orders
      - bot_names
      - score_parts
      - rules_version
      - summary
      - cards
    GameFigures:
      description: '`places` counts the first places, then the second, and so on to the lowest that they
        had.'
      type: object
      properties:
        game:
          type: string
        games:
          type: integer
        places:
          type: array
          items:
            type: integer
      required:
      - game
      - games
      - places
    GameFiguresPage:
      description: Part of a list. Send `next` as `cursor` for the rest; it is null at the end.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/GameFigures'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    GameOverMessage:
      description: One of the player's tables is finished or abandoned.
      type: object
      properties:
        type:
          type: string
          enum:
          - game_over
        table:
          type: string
        game:
          type: string
        version:
          type: integer
        tournament:
          anyOf:
          - type: string
          - type: 'null'
        status:
          $ref: '#/components/schemas/Status'
      required:
      - type
      - table
      - game
      - version
      - tournament
      - status
    GameScoredEvent:
      description: The result. Nothing follows it.
      type: object
      properties:
        type:
          type: string
          enum:
          - game_scored
        result:
          $ref: '#/components/schemas/Result'
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - result
      - text
      - minor
    GameScores:
      description: A player's row of one game's scoreboard.
      type: object
      properties:
        position:
          type: integer
        player:
          type: string
        name:
          type: string
        outside_bot:
          type: boolean
        games:
          type: integer
        wins:
          type: integer
        average_score:
          type: number
        rating:
          type: integer
        rated_games:
          type: integer
        game:
          type: string
      required:
      - position
      - player
      - name
      - outside_bot
      - games
      - wins
      - average_score
      - rating
      - rated_games
      - game
    GameScoresPage:
      description: Part of a list. Send `next` as `cursor` for the rest; it is null at the end.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/GameScores'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    GameStartedEvent:
      description: Every seat is taken. The game's own set-up follows.
      type: object
      properties:
        type:
          type: string
          enum:
          - game_started
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - text
      - minor
    GameStartedMessage:
      description: A game that the player sits in has started.
      type: object
      properties:
        type:
          type: string
          enum:
          - game_started
        table:
          type: string
        game:
          type: string
        version:
          type: integer
        tournament:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - type
      - table
      - game
      - version
      - tournament
    GameSummary:
      description: '`options` gives each option''s JSON Schema, with its default and a `title`. One that
        is a choice also has `value_names`, a name for each value.


        `bot_names` has a name for each of `bots`, and `score_parts` one for each key of a result''s `breakdown`,
        as far as the game gives them.'
      type: object
      properties:
        id:
          type: string
        title:
          type: string
        min_seats:
          type: integer
        max_seats:
          type: integer
        bots:
          type: array
          items:
            type: string
        options:
          type: object
        card_sets:
          type: array
          items:
            $ref: '#/components/schemas/CardSetName'
        standing_orders:
          type: array
          items:
            $ref: '#/components/schemas/OrderName'
        bot_names:
          type: object
          additionalProperties:
            type: string
        score_parts:
          type: object
          additionalProperties:
            type: string
      required:
      - id
      - title
      - min_seats
      - max_seats
      - bots
      - options
      - card_sets
      - standing_orders
      - bot_names
      - score_parts
    GameSummaryPage:
      description: Part of a list. Send `next` as `cursor` for the rest; it is null at the end.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/GameSummary'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    GuestRemovedEvent:
      description: The table's creator removes a player before the start. They cannot come back.
      type: object
      properties:
        type:
          type: string
          enum:
          - guest_removed
        player:
          type: string
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - player
      - text
      - minor
    HeadToHead:
      description: In how many of their games together the player was placed ahead of, level with or behind.
      type: object
      properties:
        opponent:
          type: string
        name:
          type: string
        games:
          type: integer
        ahead:
          type: integer
        level:
          type: integer
        behind:
          type: integer
      required:
      - opponent
      - name
      - games
      - ahead
      - level
      - behind
    HeadToHeadPage:
      description: Part of a list. Send `next` as `cursor` for the rest; it is null at the end.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/HeadToHead'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    Health:
      type: object
      properties:
        status:
          type: string
          enum:
          - ok
      required:
      - status
    InvitationDeclinedEvent:
      description: A player turns down the seat that was kept for them, which is now open.
      type: object
      properties:
        type:
          type: string
          enum:
          - invitation_declined
        seat:
          type: integer
        player:
          type: string
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - player
      - text
      - minor
    InvitationDeclinedMessage:
      description: A guest, `by`, has turned down their seat at a table that the player opened.
      type: object
      properties:
        type:
          type: string
          enum:
          - invitation_declined
        table:
          type: string
        game:
          type: string
        version:
          type: integer
        tournament:
          anyOf:
          - type: string
          - type: 'null'
        by:
          type: string
      required:
      - type
      - table
      - game
      - version
      - tournament
      - by
    InvitedMessage:
      description: A seat is kept for the player, at a table that `by` has opened.
      type: object
      properties:
        type:
          type: string
          enum:
          - invited
        table:
          type: string
        game:
          type: string
        version:
          type: integer
        tournament:
          anyOf:
          - type: string
          - type: 'null'
        by:
          anyOf:
          - type: string
          - type: 'null'
        expires_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
      required:
      - type
      - table
      - game
      - version
      - tournament
      - by
      - expires_at
    InvitedToTournamentMessage:
      description: The host has entered the player, who accepts by entering and declines by dropping.
      type: object
      properties:
        type:
          type: string
          enum:
          - invited_to_tournament
        tournament:
          type: string
      required:
      - type
      - tournament
    IssuedSignInCode:
      description: 'Show the code now: only its digest is stored.'
      type: object
      properties:
        id:
          type: string
        kind:
          $ref: '#/components/schemas/SignInCodeKind'
        label:
          type: string
        made_with:
          type: string
        created_at:
          format: date-time
          type: string
        expires_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        code:
          type: string
      required:
      - id
      - kind
      - label
      - made_with
      - created_at
      - expires_at
      - code
    IssuedTicket:
      type: object
      properties:
        ticket:
          type: string
        expires_at:
          format: date-time
          type: string
      required:
      - ticket
      - expires_at
    IssuedToken:
      type: object
      properties:
        id:
          type: string
        label:
          type: string
        created_at:
          format: date-time
          type: string
        current:
          type: boolean
        token:
          type: string
      required:
      - id
      - label
      - created_at
      - current
      - token
    KeySet:
      description: 'A JSON Web Key Set: every key that the service has signed with, the newest first.'
      type: object
      properties:
        keys:
          type: array
          items:
            $ref: '#/components/schemas/PublicKey'
      required:
      - keys
    LanguageName:
      description: '`tag` is for `?lang=` and Accept-Language. `name` is what its speakers call it.'
      type: object
      properties:
        tag:
          type: string
        name:
          type: string
      required:
      - tag
      - name
    LanguageNamePage:
      description: Part of a list. Send `next` as `cursor` for the rest; it is null at the end.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/LanguageName'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    LeagueChange:
      type: object
      properties:
        points:
          type: array
          minItems: 1
          maxItems: 200
          description: By place in a tournament, best first. At first [10, 8, 6, 5, 4, 3, 2, 1].
          items:
            type: integer
            minimum: 0
            maximum: 1000
            description: One place's points.
        best_events:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 100
          description: Count only so many of each member's best. If null, all count.
        name:
          type: string
          minLength: 1
          description: Up to 120 characters.
          examples:
          - Winter league
        host:
          type: string
          description: Hand the league to the player with this id.
      additionalProperties: false
      description: Each that is left out stays as it is.
    LeagueRecord:
      description: 'A league''s log so far, and the record of each tournament that counts, for `sobremesa
        verify`.


        `members` has each one''s players.'
      type: object
      properties:
        record:
          type: string
          enum:
          - league
        format:
          type: integer
        id:
          type: string
        seed:
          type: string
        unchecked_names:
          type: object
          additionalProperties:
            type: string
        signature:
          anyOf:
          - type: string
          - type: 'null'
          description: 'Default: `null`.'
        members:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
        standings:
          type: array
          items:
            $ref: '#/components/schemas/LeagueStanding'
        entries:
          type: array
          items:
            $ref: '#/components/schemas/Entry'
        tournaments:
          type: array
          items:
            $ref: '#/components/schemas/TournamentRecord'
      required:
      - record
      - format
      - id
      - seed
      - unchecked_names
      - members
      - standings
      - entries
      - tournaments
    LeagueResult:
      description: A member's place in one tournament. It is `counted` if it is among their best events.
      type: object
      properties:
        tournament:
          type: string
        place:
          type: integer
        points:
          type: integer
        counted:
          type: boolean
      required:
      - tournament
      - place
      - points
      - counted
    LeagueStanding:
      description: Members with equal points share a rank. `events` counts the tournaments that they played.
      type: object
      properties:
        rank:
          type: integer
        member:
          type: string
        points:
          type: integer
        events:
          type: integer
        results:
          type: array
          items:
            $ref: '#/components/schemas/LeagueResult'
      required:
      - rank
      - member
      - points
      - events
      - results
    LeagueStandingView:
      description: '`player` is the one that the member last played as, and `players` all who are this
        member.'
      type: object
      properties:
        rank:
          type: integer
        member:
          type: string
        points:
          type: integer
        events:
          type: integer
        results:
          type: array
          items:
            $ref: '#/components/schemas/LeagueResult'
        name:
          type: string
        player:
          type: string
        players:
          type: array
          items:
            type: string
      required:
      - rank
      - member
      - points
      - events
      - results
      - name
      - player
      - players
    LeagueSummary:
      description: A league as lists show it. `events` counts the tournaments that are in its table.
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        game:
          type: string
        host:
          type: string
        version:
          type: integer
        events:
          type: integer
        created_at:
          format: date-time
          type: string
      required:
      - id
      - name
      - game
      - host
      - version
      - events
      - created_at
    LeagueSummaryPage:
      description: Part of a list. Send `next` as `cursor` for the rest; it is null at the end.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/LeagueSummary'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    LeagueTournament:
      description: One is `counted` once it has finished, unless it was called off.
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        status:
          $ref: '#/components/schemas/TournamentStatus'
        counted:
          type: boolean
      required:
      - id
      - name
      - status
      - counted
    LeagueView:
      description: A league. `points` go by place in each tournament, best first.
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        game:
          type: string
        host:
          type: string
        version:
          type: integer
        events:
          type: integer
        created_at:
          format: date-time
          type: string
        points:
          type: array
          items:
            type: integer
        best_events:
          anyOf:
          - type: integer
          - type: 'null'
        tournaments:
          type: array
          items:
            $ref: '#/components/schemas/LeagueTournament'
        standings:
          type: array
          items:
            $ref: '#/components/schemas/LeagueStandingView'
        receipt:
          type: string
      required:
      - id
      - name
      - game
      - host
      - version
      - events
      - created_at
      - points
      - best_events
      - tournaments
      - standings
      - receipt
    MatchWish:
      type: object
      properties:
        rated:
          type: boolean
          description: If false, ratings stay as they are. True if left out.
        auto_pass:
          type: boolean
          description: If true, the service answers each prompt whose only action is to pass or to end
            the turn. Others can then tell who could not react. False if left out.
        game:
          type: string
          description: A game's id.
          examples:
          - bambam
        seats:
          type: integer
          minimum: 1
          maximum: 20
          description: How many seats the table has.
        options:
          type: object
          description: The game's options, as for a table.
          additionalProperties: {}
        clock:
          description: 60 seconds a prompt if left out, and none if null.
          type:
          - object
          - 'null'
          properties:
            seconds_per_prompt:
              type: integer
              minimum: 2
              maximum: 1209600
              description: Up to 14 days.
          required:
          - seconds_per_prompt
          additionalProperties: false
        bots_after_seconds:
          type: integer
          minimum: 0
          maximum: 3600
          description: Bots fill the open seats after this wait, or an earlier wish's.
        bot:
          type: string
          description: Which bot. Greedy if left out.
        entropy:
          type: string
          pattern: ^[ -~]{0,128}$
          description: 'Random text of the caller''s own, which goes into every shuffle. Default: `""`.'
        pledge:
          type: string
          pattern: ^[0-9a-f]{64}$
          description: The SHA-256, in hex, of the UTF-8 of fresh, secret entropy. Reveal it when the
            table's `deal` awaits it.
      required:
      - game
      - seats
      additionalProperties: false
      not:
        anyOf:
        - required:
          - entropy
          - pledge
    Message:
      oneOf:
      - $ref: '#/components/schemas/BotTookSeatMessage'
      - $ref: '#/components/schemas/GameOverMessage'
      - $ref: '#/components/schemas/GameStartedMessage'
      - $ref: '#/components/schemas/InvitationDeclinedMessage'
      - $ref: '#/components/schemas/InvitedMessage'
      - $ref: '#/components/schemas/InvitedToTournamentMessage'
      - $ref: '#/components/schemas/RematchOfferedMessage'
      - $ref: '#/components/schemas/RemovedFromTableMessage'
      - $ref: '#/components/schemas/RevealWantedMessage'
      - $ref: '#/components/schemas/RoundStartedMessage'
      - $ref: '#/components/schemas/RuledOutMessage'
      - $ref: '#/components/schemas/TimedOutMessage'
      - $ref: '#/components/schemas/TournamentEndedMessage'
      - $ref: '#/components/schemas/YourTurnMessage'
      discriminator:
        propertyName: type
        mapping:
          bot_took_seat: '#/components/schemas/BotTookSeatMessage'
          game_over: '#/components/schemas/GameOverMessage'
          game_started: '#/components/schemas/GameStartedMessage'
          invitation_declined: '#/components/schemas/InvitationDeclinedMessage'
          invited: '#/components/schemas/InvitedMessage'
          invited_to_tournament: '#/components/schemas/InvitedToTournamentMessage'
          rematch_offered: '#/components/schemas/RematchOfferedMessage'
          removed_from_table: '#/components/schemas/RemovedFromTableMessage'
          reveal_wanted: '#/components/schemas/RevealWantedMessage'
          round_started: '#/components/schemas/RoundStartedMessage'
          ruled_out: '#/components/schemas/RuledOutMessage'
          timed_out: '#/components/schemas/TimedOutMessage'
          tournament_ended: '#/components/schemas/TournamentEndedMessage'
          your_turn: '#/components/schemas/YourTurnMessage'
    MoreTime:
      type: object
      properties:
        seconds:
          type: integer
          minimum: 1
          maximum: 6048000
          description: How much to add.
      required:
      - seconds
      additionalProperties: false
    NewClaim:
      type: object
      properties:
        code:
          type: string
          minLength: 1
          maxLength: 64
          description: From the host.
      required:
      - code
      additionalProperties: false
    NewEntrant:
      type: object
      properties:
        invite:
          type: string
          description: The invite code, where `invite_only` is on.
        bot:
          type: string
          description: 'From the host: enter a house bot of this kind.'
        name:
          type: string
          minLength: 1
          description: The house bot's name.
        pledge:
          type: string
          pattern: ^[0-9a-f]{64}$
          description: The SHA-256, in hex, of the UTF-8 of fresh, secret entropy. It is for the caller's
            own next table.
        player:
          type: string
          description: 'From the host: invite the player with this id.'
        namesake:
          type: boolean
          description: The roster's row of the caller's name is another's.
      additionalProperties: false
      dependentRequired:
        name:
        - bot
      not:
        anyOf:
        - required:
          - bot
          - player
        - required:
          - bot
          - pledge
        - required:
          - player
          - pledge
    NewHost:
      type: object
      properties:
        player:
          type: string
          description: A player's id.
      required:
      - player
      additionalProperties: false
    NewKey:
      type: object
      properties:
        reason:
          type: string
          minLength: 1
          maxLength: 500
          description: It is kept for good, also after an erasure, so leave names out.
          examples:
          - 'Ticket 4711: collusion'
        key:
          type: string
          pattern: ^[!-~]{24,255}$
          description: Make it random. Only its digest is kept.
      required:
      - key
      additionalProperties: false
    NewLeague:
      type: object
      properties:
        points:
          type: array
          minItems: 1
          maxItems: 200
          description: By place in a tournament, best first. At first [10, 8, 6, 5, 4, 3, 2, 1].
          items:
            type: integer
            minimum: 0
            maximum: 1000
            description: One place's points.
        best_events:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 100
          description: Count only so many of each member's best. If null, all count.
        name:
          type: string
          minLength: 1
          description: Up to 120 characters.
          examples:
          - Winter league
        game:
          type: string
          description: A game's id.
          examples:
          - bambam
      required:
      - game
      - name
      additionalProperties: false
    NewPenalty:
      type: object
      properties:
        reason:
          type: string
          minLength: 1
          maxLength: 500
          description: It is public, and stays in the record.
          examples:
          - Slow play
        entrant:
          type: string
          description: An entrant's id.
          examples:
          - e1
        points:
          x-minimum: 0
          x-maximum: 1000
          description: How many to take away, to the nearest hundredth. 0 is a warning.
          type:
          - integer
          - number
          minimum: 0
          maximum: 1000
      required:
      - entrant
      - points
      - reason
      additionalProperties: false
    NewPlayer:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          description: Up to 80 characters, in any script.
          examples:
          - Ana
        outside_bot:
          type: boolean
          description: 'Marks a player that is a program. Default: `false`.'
      required:
      - name
      additionalProperties: false
    NewPledge:
      type: object
      properties:
        pledge:
          type: string
          pattern: ^[0-9a-f]{64}$
          description: The SHA-256, in hex, of the UTF-8 of fresh, secret entropy. It is for the caller's
            own next table.
      required:
      - pledge
      additionalProperties: false
    NewSignInCode:
      type: object
      properties:
        label:
          type: string
          description: 'Such as the device''s name. Default: `""`.'
        kind:
          type: string
          enum:
          - link
          - recovery
      required:
      - kind
      additionalProperties: false
    NewTable:
      oneOf:
      - $ref: '#/components/schemas/BambamNewTable'
      - $ref: '#/components/schemas/TapasNewTable'
      discriminator:
        propertyName: game
        mapping:
          bambam: '#/components/schemas/BambamNewTable'
          tapas: '#/components/schemas/TapasNewTable'
    NewToken:
      type: object
      properties:
        label:
          type: string
          description: 'Such as the device''s name. Default: `""`.'
      additionalProperties: false
    NewTournament:
      oneOf:
      - $ref: '#/components/schemas/BambamNewTournament'
      - $ref: '#/components/schemas/TapasNewTournament'
      discriminator:
        propertyName: game
        mapping:
          bambam: '#/components/schemas/BambamNewTournament'
          tapas: '#/components/schemas/TapasNewTournament'
    NewWebhook:
      type: object
      properties:
        reason:
          type: string
          minLength: 1
          maxLength: 500
          description: It is kept for good, also after an erasure, so leave names out.
          examples:
          - 'Ticket 4711: collusion'
        url:
          type: string
          description: Where to post.
          examples:
          - https://app.example/hooks
        types:
          type: array
          minItems: 1
          description: Every type if left out, with any that a later release adds.
          items:
            type: string
            enum:
            - bot_took_seat
            - deadline_near
            - game_over
            - game_started
            - invitation_declined
            - invited
            - invited_to_tournament
            - rematch_offered
            - removed_from_table
            - reveal_wanted
            - round_started
            - ruled_out
            - timed_out
            - tournament_ended
            - your_turn
      required:
      - url
      additionalProperties: false
    Opening:
      description: 'What the first entry pins: the log''s format, the stream''s name and its secret''s
        hash.'
      type: object
      properties:
        format:
          type: integer
        stream:
          type: string
        commitment:
          type: string
      required:
      - format
      - stream
      - commitment
      additionalProperties: false
    OperatorAction:
      description: 'Something that the operator did. `subject` is the id of what it was done to.


        `renamed`, `name_locked` and `banned` say what a `change_player` asked for. `finished` is false
        if the request failed partway, and may or may not have taken effect.'
      type: object
      properties:
        id:
          type: string
        at:
          format: date-time
          type: string
        type:
          $ref: '#/components/schemas/ActType'
        subject:
          type: string
        reason:
          anyOf:
          - type: string
          - type: 'null'
        renamed:
          type: boolean
        name_locked:
          anyOf:
          - type: boolean
          - type: 'null'
        banned:
          anyOf:
          - type: boolean
          - type: 'null'
        finished:
          type: boolean
      required:
      - id
      - at
      - type
      - subject
      - reason
      - renamed
      - name_locked
      - banned
      - finished
    OperatorActionPage:
      description: Part of a list. Send `next` as `cursor` for the rest; it is null at the end.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/OperatorAction'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    OperatorKey:
      description: '`current` marks the key that the request came with.'
      type: object
      properties:
        id:
          type: string
        in_settings:
          type: boolean
        current:
          type: boolean
      required:
      - id
      - in_settings
      - current
    OperatorKeyPage:
      description: Part of a list. Send `next` as `cursor` for the rest; it is null at the end.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/OperatorKey'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    OperatorsPlayer:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          description: Up to 80 characters, in any script.
          examples:
          - Ana
        outside_bot:
          type: boolean
          description: 'Marks a player that is a program. Default: `false`.'
        user_id:
          type: string
          minLength: 1
          maxLength: 255
          description: The app's own id.
      required:
      - name
      - user_id
      additionalProperties: false
    OrderName:
      description: A standing order that a seat may set. It answers prompts of one `kind`.
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
        text:
          type: string
      required:
      - id
      - kind
      - text
    Orders:
      type: object
      properties:
        orders:
          type: array
          maxItems: 50
          description: Ids from the game's `standing_orders`.
          examples:
          - - never_cloche
          items:
            type: string
            minLength: 1
            maxLength: 64
      required:
      - orders
      additionalProperties: false
    OrdersSetEvent:
      description: A seat changes its standing orders. Its own player finds them in the table's `orders`.
      type: object
      properties:
        type:
          type: string
          enum:
          - orders_set
        seat:
          type: integer
        orders:
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - orders
      - text
      - minor
    OtherMember:
      type: object
      properties:
        tournament:
          type: string
          description: Where someone else was taken for them.
      required:
      - tournament
      additionalProperties: false
    PastName:
      type: object
      properties:
        name:
          type: string
        since:
          format: date-time
          type: string
      required:
      - name
      - since
    Penalty:
      type: object
      properties:
        id:
          type: string
        entrant:
          type: string
        points:
          anyOf:
          - type: integer
          - type: number
        revoked:
          type: boolean
          description: 'Default: `false`.'
      required:
      - id
      - entrant
      - points
    PenaltyGiven:
      description: It takes `points`, and if there are any, `hundredths` of a point more.
      type: object
      properties:
        type:
          type: string
          enum:
          - penalty_given
        reason:
          type: string
        penalty:
          type: string
        entrant:
          type: string
        points:
          type: integer
        hundredths:
          type: integer
      required:
      - type
      - reason
      - penalty
      - entrant
      - points
      additionalProperties: false
    PenaltyRevoked:
      type: object
      properties:
        type:
          type: string
          enum:
          - penalty_revoked
        reason:
          type: string
        penalty:
          type: string
      required:
      - type
      - reason
      - penalty
      additionalProperties: false
    Place:
      description: 'Who has a seat at the start. With neither a player nor a bot, the seat is open.


        With both, it is a house bot that goes by a player''s name, as in a tournament.'
      type: object
      properties:
        player:
          anyOf:
          - type: string
          - type: 'null'
          description: 'Default: `null`.'
        bot:
          anyOf:
          - type: string
          - type: 'null'
          description: 'Default: `null`.'
        reserved_for:
          anyOf:
          - type: string
          - type: 'null'
          description: 'Default: `null`.'
        pledge:
          anyOf:
          - type: string
          - type: 'null'
          description: 'Default: `null`.'
      additionalProperties: false
    Play:
      type: string
      description: In person, tables are paired and numbered, and no cards are dealt.
      enum:
      - in_person
      - online
    PlayerChange:
      type: object
      properties:
        reason:
          type: string
          minLength: 1
          maxLength: 500
          description: It is kept for good, also after an erasure, so leave names out.
          examples:
          - 'Ticket 4711: collusion'
        name:
          type: string
          minLength: 1
          description: Up to 80 characters.
        name_locked:
          type: boolean
          description: While true, only the operator can rename them.
        banned:
          type: boolean
          description: False lifts a ban.
      required:
      - reason
      additionalProperties: false
    PlayerDetails:
      description: 'A player as the operator sees them.


        `user_id` is the operator''s own id for them, from their latest sign-in. Erasure removes it.'
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        outside_bot:
          type: boolean
        erased:
          type: boolean
        created_at:
          format: date-time
          type: string
        user_id:
          anyOf:
          - type: string
          - type: 'null'
        name_locked:
          type: boolean
        banned:
          type: boolean
      required:
      - id
      - name
      - outside_bot
      - erased
      - created_at
      - user_id
      - name_locked
      - banned
    PlayerDetailsPage:
      description: Part of a list. Send `next` as `cursor` for the rest; it is null at the end.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/PlayerDetails'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    PlayerExport:
      description: All that is kept about a player. `operator_actions` are those that were done to them.
      type: object
      properties:
        exported_at:
          format: date-time
          type: string
        player:
          $ref: '#/components/schemas/PlayerDetails'
        names:
          type: array
          items:
            $ref: '#/components/schemas/PastName'
        tokens:
          type: array
          items:
            $ref: '#/components/schemas/ExportedToken'
        sign_in_codes:
          type: array
          items:
            $ref: '#/components/schemas/ExportedCode'
        operator_actions:
          type: array
          items:
            $ref: '#/components/schemas/OperatorAction'
        notices:
          type: array
          items:
            type: object
        scores:
          type: array
          items:
            $ref: '#/components/schemas/ExportedScores'
        tournaments:
          type: array
          items:
            $ref: '#/components/schemas/ExportedTournament'
        leagues:
          type: array
          items:
            $ref: '#/components/schemas/LeagueSummary'
        memberships:
          type: array
          items:
            $ref: '#/components/schemas/ExportedMembership'
        tables:
          type: array
          items:
            $ref: '#/components/schemas/ExportedTable'
      required:
      - exported_at
      - player
      - names
      - tokens
      - sign_in_codes
      - operator_actions
      - notices
      - scores
      - tournaments
      - leagues
      - memberships
      - tables
    PlayerLeftEvent:
      description: A player gives up their seat before the start.
      type: object
      properties:
        type:
          type: string
          enum:
          - player_left
        seat:
          type: integer
        player:
          type: string
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - player
      - text
      - minor
    PlayerResignedEvent:
      description: A player gives up. They rank behind all who play on, and a bot plays the seat out.
      type: object
      properties:
        type:
          type: string
          enum:
          - player_resigned
        seat:
          type: integer
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - text
      - minor
    PlayerReturnedEvent:
      description: A player takes their seat back from the bot.
      type: object
      properties:
        type:
          type: string
          enum:
          - player_returned
        seat:
          type: integer
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - text
      - minor
    PlayerSeatedEvent:
      description: A player takes an open seat. Their entropy goes into every shuffle.
      type: object
      properties:
        type:
          type: string
          enum:
          - player_seated
        seat:
          type: integer
        player:
          type: string
        entropy:
          type: string
        fill:
          anyOf:
          - $ref: '#/components/schemas/Fill'
          - type: 'null'
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - player
      - entropy
      - fill
      - text
      - minor
    PlayerWentAwayEvent:
      description: After repeated timeouts, a bot plays the seat until its player returns.
      type: object
      properties:
        type:
          type: string
          enum:
          - player_went_away
        seat:
          type: integer
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - text
      - minor
    Presence:
      type: string
      description: A bot stands in for a player who is away or has resigned.
      enum:
      - away
      - present
      - resigned
    PreviewedTable:
      description: '`entrants` are in seat order.'
      type: object
      properties:
        entrants:
          type: array
          items:
            type: string
      required:
      - entrants
    Problem:
      description: 'What went wrong. `code` is stable, and `detail` is for people.


        A `bad_roster` whose detail ends by naming a parameter to send has the rest of it as `cause`.'
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        code:
          type: string
        detail:
          type: string
        request_id:
          type: string
        cause:
          type: string
        rule:
          type: string
          description: 'Only with `illegal_action`: the stable id of the rule that the action breaks.


            In any game:


            - `malformed_action`: It is no action of this game: its type or a field is unknown or wrong.

            - `wrong_action_type`: The open prompt takes no action of this type.

            - `action_not_listed`: It is not one of the prompt''s actions, and the game says no more.

            - `unspecified`: The game gave a reason in `detail`, but no id.


            In `bambam`:


            - `character_not_available`: The character is not among those left to draft.

            - `row_pick_without_card`: A pick from the row names no card.

            - `card_not_in_row`: The row has no such card.

            - `deck_pick_with_card`: A pick from the deck names a card.

            - `deck_empty`: The deck and the discards are empty.

            - `not_bambam`: Another character than Bambam tries to draw blind.

            - `cook_on_first_turn`: A seat initiates a cooking on its first turn.

            - `recipe_not_available`: The recipe is neither in the row nor the seat''s own.

            - `cannot_make_recipe`: No dish of the seat''s cards makes the recipe.

            - `dish_not_matching`: The dish does not match the recipe, though the seat has one that would.

            - `dish_unfinished`: A seat that has begun a dish passes.

            - `card_not_held`: The seat lacks the card to discard, or a card or item of the dish.

            - `item_not_held`: The seat lacks the item that it uses.

            - `item_not_usable_now`: The item is for another moment, or only for a dish.

            - `item_target_invalid`: The item needs a target, and has none that it could work on.

            - `item_takes_no_target`: The item has a target, and needs none.

            - `recipe_deck_empty`: A Cook book has no recipe to take.

            - `guguk_slot_empty`: A new Mr Guguk is put on a slot with no recipe.

            - `guguk_move_invalid`: Mr Guguk is moved elsewhere than to a recipe beside him.


            In `tapas`:


            - `card_count_invalid`: The action names no cards, or more than a hand holds.

            - `card_not_held`: The seat lacks one of the cards.

            - `tapa_not_owned`: The seat has no such tapa.

            - `opponent_invalid`: That seat is not an opponent''s.

            - `opponent_lacks_tapa`: The opponent has no such tapa.

            - `tapa_needs_base`: A tapa is started with a topping.

            - `base_on_tapa`: A base is put on a tapa.

            - `not_on_menu`: With that card, the tapa could not become anything on the menu.

            - `topping_not_on_tapa`: The card is not a topping of the tapa that it is to leave.

            - `move_to_same_tapa`: A topping is moved to the tapa that it is on.

            - `tapa_incomplete`: The tapa to serve matches no menu entry.

            - `tapa_not_just_completed`: Another tapa than the one just completed is served at once.

            - `customer_not_in_row`: The row has no such customer.

            - `customer_cannot_eat`: The tapa has a card that is off limits to the customer.

            - `opponent_already_approached`: The opponent has had this turn''s offer.

            - `nothing_to_trade`: A seat that holds only bread, or nothing, opens a trade.

            - `bread_not_tradable`: An offer or an answer has bread in it.

            - `wish_invalid`: The wish is bread, or no ingredient.

            - `answer_count_mismatch`: The answer has more or fewer cards than the offer.

            - `pass_not_allowed`: A seat passes while it has a move.

            - `lucky_card_not_held`: The seat has no lucky card to play.

            - `lucky_card_without_target`: The lucky card has nothing to work on.

            - `tapa_not_on_bread`: Rotten bread is aimed at a tapa in a casserole.'
      required:
      - type
      - title
      - status
      - code
      - detail
      - request_id
    Profile:
      description: '`outside_bot` marks a player that is a program.'
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        outside_bot:
          type: boolean
        erased:
          type: boolean
        created_at:
          format: date-time
          type: string
      required:
      - id
      - name
      - outside_bot
      - erased
      - created_at
    ProfileChange:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          description: Up to 80 characters, in any script.
          examples:
          - Ana
        outside_bot:
          type: boolean
          description: Marks a player that is a program.
      additionalProperties: false
    PromptTimedOutEvent:
      description: A seat ran out of time. The events after this one are the service's safe move.
      type: object
      properties:
        type:
          type: string
          enum:
          - prompt_timed_out
        seat:
          type: integer
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - text
      - minor
    PublicKey:
      description: An Ed25519 key as a JSON Web Key. `kid` is its thumbprint, by RFC 7638.
      type: object
      properties:
        kty:
          type: string
        crv:
          type: string
        x:
          type: string
        kid:
          type: string
        alg:
          type: string
        use:
          type: string
      required:
      - kty
      - crv
      - x
      - kid
      - alg
      - use
    QrCodes:
      description: For each text, its rows of modules from the top, with 1 for dark. Leave a margin of
        four.
      type: object
      properties:
        items:
          type: array
          items:
            type: array
            items:
              type: string
      required:
      - items
    QrTexts:
      type: object
      properties:
        texts:
          type: array
          minItems: 1
          maxItems: 20
          description: Links, as a rule.
          examples:
          - - https://example.org/
          items:
            type: string
            pattern: ^[ -~]{1,200}$
      required:
      - texts
      additionalProperties: false
    QueuedDelivery:
      description: '`id` is its `webhook-id`.'
      type: object
      properties:
        id:
          type: string
      required:
      - id
    RatingChange:
      description: A player's rating after one rated game. Whoever was away at its end has the last `rank`.
      type: object
      properties:
        table:
          type: string
        at:
          format: date-time
          type: string
        rank:
          type: integer
        rating:
          type: integer
        change:
          type: integer
      required:
      - table
      - at
      - rank
      - rating
      - change
    RatingChangePage:
      description: Part of a list. Send `next` as `cursor` for the rest; it is null at the end.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/RatingChange'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    ReadRow:
      description: What became of a row of the file. `text` is its name, or the start of a title or footer.
      type: object
      properties:
        row:
          type: integer
        text:
          type: string
        outcome:
          $ref: '#/components/schemas/RowOutcome'
      required:
      - row
      - text
      - outcome
    Reasoned:
      type: object
      properties:
        reason:
          type: string
          minLength: 1
          maxLength: 500
          description: It is public, and stays in the record.
          examples:
          - Slow play
      required:
      - reason
      additionalProperties: false
    Receipt:
      description: 'A compact JSON Web Signature, by one of the service''s keys, of a table as it stands.


        Its claims are `table`, `version`, `receipt`, `commitment`, `setup`, `game`, `options`, `seats`,
        `pledges` and `awaiting`.'
      type: object
      properties:
        jws:
          type: string
      required:
      - jws
    RecordedSeat:
      description: Who had a seat at the end. `bot` is a house bot's kind.
      type: object
      properties:
        seat:
          type: integer
        player:
          anyOf:
          - type: string
          - type: 'null'
        bot:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - seat
      - player
      - bot
    RematchOfferedMessage:
      description: A seat is kept for the player at a rematch.
      type: object
      properties:
        type:
          type: string
          enum:
          - rematch_offered
        table:
          type: string
        game:
          type: string
        version:
          type: integer
        tournament:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - type
      - table
      - game
      - version
      - tournament
    RematchWish:
      type: object
      properties:
        entropy:
          type: string
          pattern: ^[ -~]{0,128}$
          description: 'Random text of the caller''s own, which goes into every shuffle. Default: `""`.'
        pledge:
          type: string
          pattern: ^[0-9a-f]{64}$
          description: The SHA-256, in hex, of the UTF-8 of fresh, secret entropy. Reveal it when the
            table's `deal` awaits it.
      additionalProperties: false
      not:
        anyOf:
        - required:
          - entropy
          - pledge
    RemovedFromTableMessage:
      description: A table's creator has removed the player, or taken back their invitation.
      type: object
      properties:
        type:
          type: string
          enum:
          - removed_from_table
        table:
          type: string
        game:
          type: string
        version:
          type: integer
        tournament:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - type
      - table
      - game
      - version
      - tournament
    ReportView:
      description: What one entrant says that the result was, in seat order.
      type: object
      properties:
        entrant:
          type: string
        scores:
          type: array
          items:
            type: integer
        ranks:
          type: array
          items:
            type: integer
      required:
      - entrant
      - scores
      - ranks
    Request:
      description: Digests of an idempotency key, and of the request that first used it.
      type: object
      properties:
        key:
          type: string
        fingerprint:
          type: string
      required:
      - key
      - fingerprint
      additionalProperties: false
    ResendWish:
      type: object
      properties:
        reason:
          type: string
          minLength: 1
          maxLength: 500
          description: It is kept for good, also after an erasure, so leave names out.
          examples:
          - 'Ticket 4711: collusion'
        delivery:
          type: string
          description: The id of one recent failure.
      additionalProperties: false
    Result:
      description: The outcome of a scored game.
      type: object
      properties:
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatResult'
      required:
      - seats
      additionalProperties: false
    ResultCorrected:
      type: object
      properties:
        type:
          type: string
          enum:
          - result_corrected
        reason:
          type: string
        table:
          type: string
        finishes:
          type: array
          items:
            $ref: '#/components/schemas/Finish'
      required:
      - type
      - reason
      - table
      - finishes
      additionalProperties: false
    ResultReport:
      type: object
      properties:
        reason:
          type: string
          minLength: 1
          maxLength: 500
          description: It is public, and stays in the record.
          examples:
          - Slow play
        scores:
          type: array
          minItems: 2
          maxItems: 6
          description: In seat order. A seat that has forfeited may be left out.
          items:
            type: integer
            minimum: -1000000
            maximum: 1000000
            description: A seat's game score.
        ranks:
          type: array
          minItems: 2
          maxItems: 6
          description: In seat order. By the scores if left out.
          items:
            type: integer
            minimum: 1
            maximum: 6
            description: 1 is first. Tied seats have the same rank.
      required:
      - scores
      additionalProperties: false
      description: '`reason` is logged if an official overrules a report or a result.'
    RevealMissedEvent:
      description: The cards are dealt without the entropy that a seat pledged, so it is unprotected.
      type: object
      properties:
        type:
          type: string
          enum:
          - reveal_missed
        seat:
          type: integer
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - text
      - minor
    RevealWantedMessage:
      description: A table's seats are full, and its deal waits for the entropy that the player pledged.
      type: object
      properties:
        type:
          type: string
          enum:
          - reveal_wanted
        table:
          type: string
        game:
          type: string
        version:
          type: integer
        tournament:
          anyOf:
          - type: string
          - type: 'null'
        until:
          format: date-time
          type: string
      required:
      - type
      - table
      - game
      - version
      - tournament
      - until
    RevealedEntropy:
      type: object
      properties:
        entropy:
          type: string
          minLength: 1
          maxLength: 128
          description: The text whose SHA-256 is the pledge of the caller's seat.
        next_pledge:
          type: string
          pattern: ^[0-9a-f]{64}$
          description: The SHA-256, in hex, of the UTF-8 of fresh, secret entropy. In a tournament, the
            pledge for the caller's next table.
      required:
      - entropy
      additionalProperties: false
    ReviewView:
      description: 'The decisions of a game that cost most, by the search bot''s estimate. It is no verdict.


        `progress` runs from 0 to 1. `turning_points` is empty until the review is done, and then has
        the costliest first. `unestimated` counts decisions that the bot could not estimate.'
      type: object
      properties:
        status:
          type: string
          enum:
          - done
          - not_requested
          - working
        progress:
          type: number
        turning_points:
          type: array
          items:
            $ref: '#/components/schemas/TurningPoint'
        unestimated:
          type: integer
      required:
      - status
      - progress
      - turning_points
      - unestimated
    RosterColumn:
      description: '`example` is its first value.'
      type: object
      properties:
        letter:
          type: string
        heading:
          type: string
        example:
          type: string
      required:
      - letter
      - heading
      - example
    RosterEntrant:
      description: An entrant's id and name. `claim_code` is null unless it is a row that nobody has claimed.
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        claim_code:
          anyOf:
          - type: string
          - type: 'null'
        roster_name:
          type: string
      required:
      - id
      - name
      - claim_code
    RosterEntrantPage:
      description: Part of a list. Send `next` as `cursor` for the rest; it is null at the end.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/RosterEntrant'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    RosterOutline:
      description: 'The columns that hold anything, in one of a workbook''s `sheets`, or in a text file.


        `header_row` is 0 if no header was found.'
      type: object
      properties:
        sheets:
          type: array
          items:
            type: string
        sheet:
          anyOf:
          - type: string
          - type: 'null'
        header_row:
          type: integer
        columns:
          type: array
          items:
            $ref: '#/components/schemas/RosterColumn'
      required:
      - sheets
      - sheet
      - header_row
      - columns
    RoundPreview:
      description: 'The next round, as it will be paired if nothing changes first.


        `swaps` are the host''s, and are in `tables` already. Those `not_checked_in` will miss the round.'
      type: object
      properties:
        number:
          type: integer
        stage:
          $ref: '#/components/schemas/Format'
        tables:
          type: array
          items:
            $ref: '#/components/schemas/PreviewedTable'
        byes:
          type: array
          items:
            type: string
        swaps:
          type: array
          items:
            type: array
            items:
              type: string
        not_checked_in:
          type: array
          items:
            type: string
      required:
      - number
      - stage
      - tables
      - byes
      - swaps
      - not_checked_in
    RoundRelease:
      type: object
      properties:
        number:
          type: integer
          minimum: 1
          maximum: 1000
          description: The next round's number.
      required:
      - number
      additionalProperties: false
    RoundStartedMessage:
      description: The player's table in a new round of a tournament. It is null for a bye.
      type: object
      properties:
        type:
          type: string
          enum:
          - round_started
        tournament:
          type: string
        round:
          type: integer
        table:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - type
      - tournament
      - round
      - table
    RoundTableStatus:
      type: string
      enum:
      - finished
      - playing
      - void
    RoundTableView:
      description: '`entrants` and `result` are in seat order. Online, `id` is a table''s id.


        `reports` are shown for as long as a result in person is unconfirmed or `disputed`. One that is
        `confirmed` is the entrants'' own, and can still be disputed.'
      type: object
      properties:
        id:
          type: string
        entrants:
          type: array
          items:
            type: string
        status:
          $ref: '#/components/schemas/RoundTableStatus'
        result:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/EntrantResult'
          - type: 'null'
        corrected:
          type: boolean
        number:
          type: integer
          description: 'Default: `0`.'
        forfeits:
          type: array
          items:
            type: string
          description: 'Default: `[]`.'
        reports:
          type: array
          items:
            $ref: '#/components/schemas/ReportView'
          description: 'Default: `[]`.'
        disputed:
          type: boolean
          description: 'Default: `false`.'
        confirmed:
          type: boolean
          description: 'Default: `false`.'
      required:
      - id
      - entrants
      - status
      - result
      - corrected
    RoundView:
      description: 'The rounds of a top cut have the stage `knockout`, and give no points.


        `through` has those who go on from a knockout round, once all its tables have ended.'
      type: object
      properties:
        number:
          type: integer
        stage:
          $ref: '#/components/schemas/Format'
        tables:
          type: array
          items:
            $ref: '#/components/schemas/RoundTableView'
        byes:
          type: array
          items:
            type: string
        through:
          type: array
          items:
            type: string
          description: 'Default: `[]`.'
      required:
      - number
      - stage
      - tables
      - byes
    RoundWithdrawn:
      description: The newest round is taken back, to be paired again when the host releases it.
      type: object
      properties:
        type:
          type: string
          enum:
          - round_withdrawn
        reason:
          type: string
        round:
          type: integer
      required:
      - type
      - reason
      - round
      additionalProperties: false
    RowName:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          description: As a player's name.
      required:
      - name
      additionalProperties: false
    RowOutcome:
      type: string
      enum:
      - added
      - already_entered
      - not_a_name
      - repeated
    RuledOutMessage:
      description: An official has taken the player's seat at `table`, or if that is null, disqualified
        them.
      type: object
      properties:
        type:
          type: string
          enum:
          - ruled_out
        tournament:
          type: string
        table:
          anyOf:
          - type: string
          - type: 'null'
        reason:
          type: string
      required:
      - type
      - tournament
      - table
      - reason
    RulingView:
      description: A decision of the host or a judge. `by` is its author's player id.
      type: object
      properties:
        version:
          type: integer
        at:
          format: date-time
          type: string
        by:
          type: string
        by_name:
          type: string
        event:
          oneOf:
          - $ref: '#/components/schemas/TournamentStopped'
          - $ref: '#/components/schemas/ResultCorrected'
          - $ref: '#/components/schemas/TableEnded'
          - $ref: '#/components/schemas/TableVoided'
          - $ref: '#/components/schemas/PenaltyGiven'
          - $ref: '#/components/schemas/PenaltyRevoked'
          - $ref: '#/components/schemas/EntrantDisqualified'
          - $ref: '#/components/schemas/EntrantReinstated'
          - $ref: '#/components/schemas/SettingsChanged'
          - $ref: '#/components/schemas/TournamentCalledOff'
          - $ref: '#/components/schemas/TournamentReopened'
          - $ref: '#/components/schemas/SeatsSwapped'
          - $ref: '#/components/schemas/EntrantsKeptApart'
          - $ref: '#/components/schemas/RoundWithdrawn'
          - $ref: '#/components/schemas/TableReplayed'
          - $ref: '#/components/schemas/EntrantForfeited'
          - $ref: '#/components/schemas/EntrantRenamed'
          - $ref: '#/components/schemas/EntrantsMerged'
          - $ref: '#/components/schemas/ClaimCodeIssued'
          discriminator:
            propertyName: type
            mapping:
              tournament_stopped: '#/components/schemas/TournamentStopped'
              result_corrected: '#/components/schemas/ResultCorrected'
              table_ended: '#/components/schemas/TableEnded'
              table_voided: '#/components/schemas/TableVoided'
              penalty_given: '#/components/schemas/PenaltyGiven'
              penalty_revoked: '#/components/schemas/PenaltyRevoked'
              entrant_disqualified: '#/components/schemas/EntrantDisqualified'
              entrant_reinstated: '#/components/schemas/EntrantReinstated'
              settings_changed: '#/components/schemas/SettingsChanged'
              tournament_called_off: '#/components/schemas/TournamentCalledOff'
              tournament_reopened: '#/components/schemas/TournamentReopened'
              seats_swapped: '#/components/schemas/SeatsSwapped'
              entrants_kept_apart: '#/components/schemas/EntrantsKeptApart'
              round_withdrawn: '#/components/schemas/RoundWithdrawn'
              table_replayed: '#/components/schemas/TableReplayed'
              entrant_forfeited: '#/components/schemas/EntrantForfeited'
              entrant_renamed: '#/components/schemas/EntrantRenamed'
              entrants_merged: '#/components/schemas/EntrantsMerged'
              claim_code_issued: '#/components/schemas/ClaimCodeIssued'
      required:
      - version
      - at
      - by
      - by_name
      - event
    RulingViewPage:
      description: Part of a list. Send `next` as `cursor` for the rest; it is null at the end.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/RulingView'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    SameMember:
      type: object
      properties:
        into:
          type: string
          description: The member to keep.
          examples:
          - m2
      required:
      - into
      additionalProperties: false
    ScoreboardRow:
      description: 'A shared first place is a win. A game is rated only if no house bot had a seat.


        A game that ended before each seat had had a turn is not rated, and is nobody''s win.'
      type: object
      properties:
        position:
          type: integer
        player:
          type: string
        name:
          type: string
        outside_bot:
          type: boolean
        games:
          type: integer
        wins:
          type: integer
        average_score:
          type: number
        rating:
          type: integer
        rated_games:
          type: integer
      required:
      - position
      - player
      - name
      - outside_bot
      - games
      - wins
      - average_score
      - rating
      - rated_games
    ScoreboardRowPage:
      description: Part of a list. Send `next` as `cursor` for the rest; it is null at the end.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/ScoreboardRow'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    SeatForfeitedEvent:
      description: A tournament takes a seat from its player. From here on it is as one that has resigned.
      type: object
      properties:
        type:
          type: string
          enum:
          - seat_forfeited
        seat:
          type: integer
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - text
      - minor
    SeatResult:
      description: How one seat did. Tied seats share a rank. Last come those who resigned, then those
        away.
      type: object
      properties:
        seat:
          type: integer
        score:
          type: integer
        rank:
          type: integer
        breakdown:
          type: object
          additionalProperties:
            type: integer
        presence:
          $ref: '#/components/schemas/Presence'
      required:
      - seat
      - score
      - rank
      - breakdown
      - presence
      additionalProperties: false
    SeatView:
      description: An open seat has no `player`, `name` or `bot`. `bot` is a house bot's kind.
      type: object
      properties:
        seat:
          type: integer
        player:
          anyOf:
          - type: string
          - type: 'null'
        name:
          anyOf:
          - type: string
          - type: 'null'
        bot:
          anyOf:
          - type: string
          - type: 'null'
        outside_bot:
          type: boolean
        presence:
          $ref: '#/components/schemas/Presence'
        reserved_for:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - seat
      - player
      - name
      - bot
      - outside_bot
      - presence
      - reserved_for
    SeatWish:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 20
          description: The first open one if left out.
        entropy:
          type: string
          pattern: ^[ -~]{0,128}$
          description: 'Random text of the caller''s own, which goes into every shuffle. Default: `""`.'
        pledge:
          type: string
          pattern: ^[0-9a-f]{64}$
          description: The SHA-256, in hex, of the UTF-8 of fresh, secret entropy. Reveal it when the
            table's `deal` awaits it.
        invite:
          type: string
          description: A private table's invite code.
      additionalProperties: false
      not:
        anyOf:
        - required:
          - entropy
          - pledge
    SeatsLockedEvent:
      description: Every seat is taken, and some have pledged. Nothing that shapes the deal changes now.
      type: object
      properties:
        type:
          type: string
          enum:
          - seats_locked
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - text
      - minor
    SeatsSwapped:
      description: Two entrants change places in the round that is paired next.
      type: object
      properties:
        type:
          type: string
          enum:
          - seats_swapped
        reason:
          type: string
        round:
          type: integer
        entrants:
          type: array
          minItems: 2
          maxItems: 2
          items:
            type: string
      required:
      - type
      - reason
      - round
      - entrants
      additionalProperties: false
    Separation:
      type: object
      properties:
        reason:
          type: string
          minLength: 1
          maxLength: 500
          description: It is public, and stays in the record.
          examples:
          - Slow play
        entrants:
          type: array
          minItems: 2
          maxItems: 2
          description: Two entrants' ids.
          examples:
          - - e1
            - e2
          items:
            type: string
        apart:
          type: boolean
          description: 'If false, they may meet again. Default: `true`.'
      required:
      - entrants
      additionalProperties: false
    ServerMessage:
      oneOf:
      - $ref: '#/components/schemas/SocketOk'
      - $ref: '#/components/schemas/SocketError'
      - $ref: '#/components/schemas/SocketUpdate'
      - $ref: '#/components/schemas/SocketTournament'
      - $ref: '#/components/schemas/SocketNotice'
      discriminator:
        propertyName: op
        mapping:
          ok: '#/components/schemas/SocketOk'
          error: '#/components/schemas/SocketError'
          update: '#/components/schemas/SocketUpdate'
          tournament: '#/components/schemas/SocketTournament'
          notice: '#/components/schemas/SocketNotice'
    SettingsChange:
      type: object
      properties:
        rated:
          type: boolean
          description: If false, ratings stay as they are. True if left out.
        auto_pass:
          type: boolean
          description: If true, the service answers each prompt whose only action is to pass or to end
            the turn. Others can then tell who could not react. False if left out.
        name:
          type: string
          minLength: 1
          description: Up to 120 characters.
          examples:
          - Club night
        game:
          type: string
          description: A game's id.
          examples:
          - bambam
        options:
          $ref: '#/components/schemas/AnyOptions'
          description: The game's options. Each has a default.
        format:
          type: string
          enum:
          - swiss
          - round_robin
          - knockout
        rounds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 30
          description: Needed for swiss. Other formats ignore it.
        table_size:
          description: Tables of 4, or of 3, if left out.
          type: object
          properties:
            min:
              type: integer
              minimum: 2
              maximum: 6
              description: Those too few for such a table have a bye.
            preferred:
              type: integer
              minimum: 2
              maximum: 6
              description: Used wherever the field allows.
            max:
              type: integer
              minimum: 2
              maximum: 6
              description: No table is larger.
          required:
          - max
          - min
          - preferred
          additionalProperties: false
        top_cut:
          type:
          - integer
          - 'null'
          minimum: 2
          maximum: 2000
          description: So many go on to a knockout.
        advance:
          type: integer
          minimum: 1
          maximum: 2
          description: How many go through from a knockout table.
        points:
          type: array
          minItems: 2
          maxItems: 6
          description: By place, best first. One for each opponent beaten, if left out.
          items:
            type: integer
            minimum: 0
            maximum: 1000
            description: One place's points.
        bye_points:
          type: integer
          minimum: 0
          maximum: 1000
          description: A first place's points if left out.
        tie_breaks:
          type: array
          maxItems: 3
          description: In order. A seeded draw always follows them.
          items:
            type: string
            enum:
            - opponents
            - game_score
            - head_to_head
        clock:
          description: 60 seconds a prompt if left out, and none if null.
          type:
          - object
          - 'null'
          properties:
            seconds_per_prompt:
              type: integer
              minimum: 2
              maximum: 1209600
              description: Up to 14 days.
          required:
          - seconds_per_prompt
          additionalProperties: false
        cap:
          type: integer
          minimum: 2
          maximum: 2000
          description: The most entrants at one time.
        invite_only:
          type: boolean
          description: Entering takes the invite code.
        check_in:
          type: boolean
          description: Pair only those who have checked in.
        late_entry:
          type: boolean
          description: Players may enter after the start.
        manual_rounds:
          type: boolean
          description: The host releases each round.
        drop_absent:
          type: boolean
          description: Drop whoever forfeits by absence.
        seed:
          type: string
          pattern: ^[ -~]{1,128}$
          description: It decides the pairings, never the cards. The id if left out.
        play:
          type: string
          description: '`online` if left out.'
          enum:
          - online
          - in_person
        description:
          type:
          - string
          - 'null'
          maxLength: 2000
          description: Plain text. It is public, and stays in the record.
        starts_at:
          type:
          - string
          - 'null'
          format: date-time
          description: It starts by itself then, if it has entrants for a table.
        league:
          type:
          - string
          - 'null'
          minLength: 1
          description: A league that the caller hosts, to count in.
        round_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 6048000
          description: Each round's time. Online, games are then scored as they stand.
        reason:
          type: string
          minLength: 1
          maxLength: 500
          description: It is public, and stays in the record.
          examples:
          - Slow play
      additionalProperties: false
      description: The settings of a new tournament. Each that is left out stays as it is.
    SettingsChanged:
      description: '`changes` has each setting''s new value.'
      type: object
      properties:
        type:
          type: string
          enum:
          - settings_changed
        reason:
          type: string
        changes:
          type: object
      required:
      - type
      - reason
      - changes
      additionalProperties: false
    Setup:
      type: object
      properties:
        game:
          type: string
        rules_version:
          type: integer
        options:
          type: object
        cards:
          type: object
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
        seconds_per_prompt:
          anyOf:
          - type: integer
          - type: 'null'
          description: 'Default: `null`.'
        bot_pace_ms:
          type: integer
          description: 'Default: `0`.'
        private:
          type: boolean
          description: 'Default: `false`.'
        open_seconds:
          type: integer
          description: 'Default: `86400`.'
        tournament:
          anyOf:
          - type: string
          - type: 'null'
          description: 'Default: `null`.'
        rematch_of:
          anyOf:
          - type: string
          - type: 'null'
          description: 'Default: `null`.'
        unrated:
          type: boolean
        auto_pass:
          type: boolean
      required:
      - game
      - rules_version
      - options
      - cards
      - places
      additionalProperties: false
    SignIn:
      type: object
      properties:
        label:
          type: string
          description: 'Such as the device''s name. Default: `""`.'
        code:
          type: string
          minLength: 1
          maxLength: 200
          description: Case, spaces and hyphens do not matter.
      required:
      - code
      additionalProperties: false
    SignInCode:
      description: '`made_with` is the id of the token that made it. A recovery code has no `expires_at`.'
      type: object
      properties:
        id:
          type: string
        kind:
          $ref: '#/components/schemas/SignInCodeKind'
        label:
          type: string
        made_with:
          type: string
        created_at:
          format: date-time
          type: string
        expires_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
      required:
      - id
      - kind
      - label
      - made_with
      - created_at
      - expires_at
    SignInCodeKind:
      type: string
      description: A `link` works once, and soon. A `recovery` code works until it is replaced or revoked.
      enum:
      - link
      - recovery
    SignInCodePage:
      description: Part of a list. Send `next` as `cursor` for the rest; it is null at the end.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/SignInCode'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    SignedIn:
      description: '`token` is null in a dry run.'
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        outside_bot:
          type: boolean
        token:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - id
      - name
      - outside_bot
      - token
    SignedUp:
      description: 'Keep the token: only its digest is stored.'
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        outside_bot:
          type: boolean
        token:
          type: string
      required:
      - id
      - name
      - outside_bot
      - token
    SocketAct:
      type: object
      properties:
        prompt:
          type: string
          minLength: 1
          maxLength: 64
          description: The prompt's id.
        action:
          $ref: '#/components/schemas/AnyAction'
          description: One of the prompt's actions.
        ref:
          description: The client's own. It comes back in the answer.
        op:
          type: string
          enum:
          - act
        table:
          type: string
          minLength: 1
          maxLength: 64
          description: A table's id.
      required:
      - action
      - op
      - prompt
      - table
      additionalProperties: false
      description: Answer a prompt. It is always safe to send again, on any socket or over HTTP.
    SocketError:
      description: 'What HTTP would have answered. A follow that loses its right ends with one, under
        its `ref`.


        `retry_after` is in seconds.'
      type: object
      properties:
        op:
          type: string
          enum:
          - error
        ref:
          description: The `ref` of the message that this answers.
        problem:
          $ref: '#/components/schemas/Problem'
        retry_after:
          type: integer
      required:
      - op
      - ref
      - problem
    SocketFollowNotices:
      type: object
      properties:
        ref:
          description: The client's own. It comes back in the answer.
        op:
          type: string
          enum:
          - follow
        me:
          type: boolean
          enum:
          - true
          description: The caller's notices.
        after:
          type:
          - string
          - 'null'
          pattern: ^[0-9]{1,15}-[0-9]{1,9}$
          description: 'Start after the notice with this id. Default: `null`.'
      required:
      - me
      - op
      additionalProperties: false
      description: As the caller's own stream.
    SocketFollowTable:
      type: object
      properties:
        invite:
          type: string
          description: A private table's invite code.
        viewer:
          description: 'Once the table is over: see it as this seat did, or with `all` cards open.'
          type: string
          pattern: ^([0-9]{1,2}|all|spectator)$
        ref:
          description: The client's own. It comes back in the answer.
        op:
          type: string
          enum:
          - follow
        table:
          type: string
          minLength: 1
          maxLength: 64
          description: A table's id.
        after:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000000
          description: 'Start after this version. Default: `null`.'
        views:
          type: string
          enum:
          - all
          - prompts
          description: 'With `prompts`, `table` is null unless the caller is asked or it is over. Default:
            `"all"`.'
      required:
      - op
      - table
      additionalProperties: false
      description: As the table's stream. Following it again replaces the earlier follow.
    SocketFollowTournament:
      type: object
      properties:
        ref:
          description: The client's own. It comes back in the answer.
        op:
          type: string
          enum:
          - follow
        tournament:
          type: string
          minLength: 1
          maxLength: 64
          description: A tournament's id.
        after:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000000
          description: 'The last version that the caller has. Default: `null`.'
      required:
      - op
      - tournament
      additionalProperties: false
      description: As the tournament's stream.
    SocketNotice:
      description: A message of the caller's own stream. Resume after its `id`.
      type: object
      properties:
        op:
          type: string
          enum:
          - notice
        id:
          type: string
        notice:
          $ref: '#/components/schemas/Message'
      required:
      - op
      - id
      - notice
    SocketOk:
      description: 'Done. A move is on disk.


        `version` is the newest of what was followed or acted on. `after` is where notices start from.'
      type: object
      properties:
        op:
          type: string
          enum:
          - ok
        ref:
          description: The `ref` of the message that this answers.
        version:
          type: integer
        after:
          type: string
      required:
      - op
      - ref
    SocketPing:
      type: object
      properties:
        ref:
          description: The client's own. It comes back in the answer.
        op:
          type: string
          enum:
          - ping
      required:
      - op
      additionalProperties: false
      description: Get an `ok`. It is for a browser, which cannot see the WebSocket's own pings.
    SocketTournament:
      description: The whole of the tournament `id`, as its stream gives it.
      type: object
      properties:
        op:
          type: string
          enum:
          - tournament
        id:
          type: string
        version:
          type: integer
        tournament:
          $ref: '#/components/schemas/TournamentView'
      required:
      - op
      - id
      - version
      - tournament
    SocketUnfollow:
      type: object
      properties:
        ref:
          description: The client's own. It comes back in the answer.
        op:
          type: string
          enum:
          - unfollow
        table:
          type: string
          minLength: 1
          maxLength: 64
          description: A table's id.
        tournament:
          type: string
          minLength: 1
          maxLength: 64
          description: A tournament's id.
        me:
          type: boolean
          enum:
          - true
          description: The caller's notices.
      required:
      - op
      description: Stop following a table, a tournament or the caller's notices.
    SocketUpdate:
      description: One version of the table `id`, as its stream gives it.
      type: object
      properties:
        op:
          type: string
          enum:
          - update
        version:
          type: integer
        at:
          format: date-time
          type: string
        events:
          type: array
          items:
            $ref: '#/components/schemas/AnyEvent'
        receipt:
          type: string
        id:
          type: string
        table:
          anyOf:
          - $ref: '#/components/schemas/TableView'
          - type: 'null'
        now:
          format: date-time
          type: string
      required:
      - op
      - version
      - at
      - events
      - receipt
      - id
      - table
      - now
    Standing:
      type: object
      properties:
        rank:
          type: integer
        entrant:
          type: string
        status:
          $ref: '#/components/schemas/Attendance'
        points:
          type: number
        opponents:
          type: number
        game_score:
          type: number
        decided_by:
          $ref: '#/components/schemas/Criterion'
        games:
          type: integer
        wins:
          type: integer
        byes:
          type: integer
        penalty_points:
          type: number
      required:
      - rank
      - entrant
      - status
      - points
      - opponents
      - game_score
      - decided_by
      - games
      - wins
      - byes
      - penalty_points
      additionalProperties: false
    StandingView:
      description: '`decided_by` is what parted this entrant from the last of those level with them.


        `opponents` is their opponents'' points a round, and `game_score` their own average score.'
      type: object
      properties:
        rank:
          type: integer
        entrant:
          type: string
        status:
          $ref: '#/components/schemas/Attendance'
        points:
          type: number
        opponents:
          type: number
        game_score:
          type: number
        decided_by:
          $ref: '#/components/schemas/Criterion'
        games:
          type: integer
        wins:
          type: integer
        byes:
          type: integer
        penalty_points:
          type: number
        name:
          type: string
        player:
          type: string
        bot:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - rank
      - entrant
      - status
      - points
      - opponents
      - game_score
      - decided_by
      - games
      - wins
      - byes
      - penalty_points
      - name
      - player
      - bot
      additionalProperties: false
    Status:
      type: string
      description: A table stays `playing` until it is scored, so a finished one always has its result.
      enum:
      - abandoned
      - finished
      - open
      - playing
    Swap:
      type: object
      properties:
        reason:
          type: string
          minLength: 1
          maxLength: 500
          description: It is public, and stays in the record.
          examples:
          - Slow play
        number:
          type: integer
          minimum: 1
          maximum: 1000
          description: The next round's number.
        entrants:
          type: array
          minItems: 2
          maxItems: 2
          description: Two entrants' ids.
          examples:
          - - e1
            - e2
          items:
            type: string
      required:
      - entrants
      - number
      additionalProperties: false
    TableAbandonedEvent:
      description: The table closes with no result. Nothing follows it.
      type: object
      properties:
        type:
          type: string
          enum:
          - table_abandoned
        cause:
          $ref: '#/components/schemas/Abandonment'
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - cause
      - text
      - minor
    TableEnded:
      description: The game is to be scored as it stands.
      type: object
      properties:
        type:
          type: string
          enum:
          - table_ended
        reason:
          type: string
        table:
          type: string
      required:
      - type
      - reason
      - table
      additionalProperties: false
    TableEvent:
      oneOf:
      - $ref: '#/components/schemas/TableOpenedEvent'
      - $ref: '#/components/schemas/PlayerSeatedEvent'
      - $ref: '#/components/schemas/PlayerLeftEvent'
      - $ref: '#/components/schemas/BotSeatedEvent'
      - $ref: '#/components/schemas/GameStartedEvent'
      - $ref: '#/components/schemas/EntropyPledgedEvent'
      - $ref: '#/components/schemas/SeatsLockedEvent'
      - $ref: '#/components/schemas/EntropyRevealedEvent'
      - $ref: '#/components/schemas/RevealMissedEvent'
      - $ref: '#/components/schemas/InvitationDeclinedEvent'
      - $ref: '#/components/schemas/GuestRemovedEvent'
      - $ref: '#/components/schemas/AutoPassedEvent'
      - $ref: '#/components/schemas/OrdersSetEvent'
      - $ref: '#/components/schemas/PromptTimedOutEvent'
      - $ref: '#/components/schemas/DeadlineExtendedEvent'
      - $ref: '#/components/schemas/PlayerWentAwayEvent'
      - $ref: '#/components/schemas/PlayerReturnedEvent'
      - $ref: '#/components/schemas/PlayerResignedEvent'
      - $ref: '#/components/schemas/SeatForfeitedEvent'
      - $ref: '#/components/schemas/GameCutShortEvent'
      - $ref: '#/components/schemas/GameScoredEvent'
      - $ref: '#/components/schemas/TableAbandonedEvent'
      - $ref: '#/components/schemas/ClockSetBackEvent'
      discriminator:
        propertyName: type
        mapping:
          table_opened: '#/components/schemas/TableOpenedEvent'
          player_seated: '#/components/schemas/PlayerSeatedEvent'
          player_left: '#/components/schemas/PlayerLeftEvent'
          bot_seated: '#/components/schemas/BotSeatedEvent'
          game_started: '#/components/schemas/GameStartedEvent'
          entropy_pledged: '#/components/schemas/EntropyPledgedEvent'
          seats_locked: '#/components/schemas/SeatsLockedEvent'
          entropy_revealed: '#/components/schemas/EntropyRevealedEvent'
          reveal_missed: '#/components/schemas/RevealMissedEvent'
          invitation_declined: '#/components/schemas/InvitationDeclinedEvent'
          guest_removed: '#/components/schemas/GuestRemovedEvent'
          auto_passed: '#/components/schemas/AutoPassedEvent'
          orders_set: '#/components/schemas/OrdersSetEvent'
          prompt_timed_out: '#/components/schemas/PromptTimedOutEvent'
          deadline_extended: '#/components/schemas/DeadlineExtendedEvent'
          player_went_away: '#/components/schemas/PlayerWentAwayEvent'
          player_returned: '#/components/schemas/PlayerReturnedEvent'
          player_resigned: '#/components/schemas/PlayerResignedEvent'
          seat_forfeited: '#/components/schemas/SeatForfeitedEvent'
          game_cut_short: '#/components/schemas/GameCutShortEvent'
          game_scored: '#/components/schemas/GameScoredEvent'
          table_abandoned: '#/components/schemas/TableAbandonedEvent'
          clock_set_back: '#/components/schemas/ClockSetBackEvent'
    TableOpenedEvent:
      description: The rules, options, cards and seats that the table is played with.
      type: object
      properties:
        type:
          type: string
          enum:
          - table_opened
        setup:
          $ref: '#/components/schemas/Setup'
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - setup
      - text
      - minor
    TableRecord:
      description: 'A table''s whole log and its seed, for `sobremesa verify`.


        It checks every value but the display names, which are not in the log.'
      type: object
      properties:
        record:
          type: string
          enum:
          - table
        format:
          type: integer
        id:
          type: string
        seed:
          type: string
        unchecked_names:
          type: object
          additionalProperties:
            type: string
        signature:
          anyOf:
          - type: string
          - type: 'null'
          description: 'Default: `null`.'
        game:
          type: string
        status:
          $ref: '#/components/schemas/Status'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/RecordedSeat'
        result:
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
        entries:
          type: array
          items:
            $ref: '#/components/schemas/Entry'
      required:
      - record
      - format
      - id
      - seed
      - unchecked_names
      - game
      - status
      - seats
      - result
      - entries
    TableReplayed:
      description: The table `replay`, with the same entrants, takes the place of one that has no winner.
      type: object
      properties:
        type:
          type: string
          enum:
          - table_replayed
        reason:
          type: string
        table:
          type: string
        replay:
          type: string
      required:
      - type
      - reason
      - table
      - replay
      additionalProperties: false
    TableSize:
      type: object
      properties:
        min:
          type: integer
        preferred:
          type: integer
        max:
          type: integer
      required:
      - min
      - preferred
      - max
      additionalProperties: false
    TableSummary:
      description: A table without its cards, as lists show it. `you` is the caller's seat.
      oneOf:
      - $ref: '#/components/schemas/BambamTableSummary'
      - $ref: '#/components/schemas/TapasTableSummary'
      discriminator:
        propertyName: game
        mapping:
          bambam: '#/components/schemas/BambamTableSummary'
          tapas: '#/components/schemas/TapasTableSummary'
    TableSummaryPage:
      description: Part of a list. Send `next` as `cursor` for the rest; it is null at the end.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/TableSummary'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    TableUpdate:
      description: 'One version of a table: its events, and the table after them. `now` is the server''s
        time.'
      type: object
      properties:
        version:
          type: integer
        at:
          format: date-time
          type: string
        events:
          type: array
          items:
            $ref: '#/components/schemas/AnyEvent'
        receipt:
          type: string
        table:
          $ref: '#/components/schemas/TableView'
        now:
          format: date-time
          type: string
      required:
      - version
      - at
      - events
      - receipt
      - table
      - now
    TableView:
      description: 'A table as the caller may see it. `view` is null until the game starts.


        `commitment` is the SHA-256 of the table''s secret seed. `receipt` is the hash of the newest entry:
        keep one, and the record can later be checked against it. `protected_seats` are those whose own
        pledged entropy went into the deal.'
      oneOf:
      - $ref: '#/components/schemas/BambamTableView'
      - $ref: '#/components/schemas/TapasTableView'
      discriminator:
        propertyName: game
        mapping:
          bambam: '#/components/schemas/BambamTableView'
          tapas: '#/components/schemas/TapasTableView'
    TableVoided:
      description: The game counts for nobody.
      type: object
      properties:
        type:
          type: string
          enum:
          - table_voided
        reason:
          type: string
        table:
          type: string
      required:
      - type
      - reason
      - table
      additionalProperties: false
    TapasAcceptAction:
      description: Agree to the answer, which makes the trade and ends your turn.
      type: object
      properties:
        type:
          type: string
          enum:
          - accept
        text:
          type: string
          description: A label for people. Always listed; ignored if sent.
      required:
      - type
      additionalProperties: false
    TapasAction:
      oneOf:
      - $ref: '#/components/schemas/TapasPlaceAction'
      - $ref: '#/components/schemas/TapasServeAction'
      - $ref: '#/components/schemas/TapasDiscardAction'
      - $ref: '#/components/schemas/TapasApproachAction'
      - $ref: '#/components/schemas/TapasOfferAction'
      - $ref: '#/components/schemas/TapasAnswerAction'
      - $ref: '#/components/schemas/TapasAcceptAction'
      - $ref: '#/components/schemas/TapasDeclineAction'
      - $ref: '#/components/schemas/TapasMoveAction'
      - $ref: '#/components/schemas/TapasPassAction'
      - $ref: '#/components/schemas/TapasDrawLuckyAction'
      - $ref: '#/components/schemas/TapasPlayLuckyAction'
      - $ref: '#/components/schemas/TapasRotAction'
      - $ref: '#/components/schemas/TapasSwapAction'
      - $ref: '#/components/schemas/TapasStealAction'
      discriminator:
        propertyName: type
        mapping:
          place: '#/components/schemas/TapasPlaceAction'
          serve: '#/components/schemas/TapasServeAction'
          discard: '#/components/schemas/TapasDiscardAction'
          approach: '#/components/schemas/TapasApproachAction'
          offer: '#/components/schemas/TapasOfferAction'
          answer: '#/components/schemas/TapasAnswerAction'
          accept: '#/components/schemas/TapasAcceptAction'
          decline: '#/components/schemas/TapasDeclineAction'
          move: '#/components/schemas/TapasMoveAction'
          pass: '#/components/schemas/TapasPassAction'
          draw_lucky: '#/components/schemas/TapasDrawLuckyAction'
          play_lucky: '#/components/schemas/TapasPlayLuckyAction'
          rot: '#/components/schemas/TapasRotAction'
          swap: '#/components/schemas/TapasSwapAction'
          steal: '#/components/schemas/TapasStealAction'
    TapasAnswerAction:
      description: Answer an offer with as many cards of your own, never bread.
      type: object
      properties:
        type:
          type: string
          enum:
          - answer
        cards:
          description: One to three cards from your hand, in any order.
          type: array
          items:
            type: string
        text:
          type: string
          description: A label for people. Always listed; ignored if sent.
      required:
      - type
      - cards
      additionalProperties: false
    TapasApproachAction:
      description: Open a trade with an opponent. The next prompt asks what you offer.
      type: object
      properties:
        type:
          type: string
          enum:
          - approach
        opponent:
          description: An opponent's seat.
          type: integer
        text:
          type: string
          description: A label for people. Always listed; ignored if sent.
      required:
      - type
      - opponent
      additionalProperties: false
    TapasCardPlacedEvent:
      description: A card goes from a hand onto a tapa, or starts one if `onto` is empty.
      type: object
      properties:
        type:
          type: string
          enum:
          - card_placed
        seat:
          type: integer
        card:
          type: string
        onto:
          type: array
          items:
            type: string
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - card
      - onto
      - text
      - minor
    TapasCards:
      description: The cards of the tapas game. Play names a customer by its place in `customers`, from
        0.
      type: object
      properties:
        game:
          type: string
        name:
          type: string
          maxLength: 80
          minLength: 1
        note:
          type: string
          maxLength: 500
          description: 'Default: `""`.'
        translations:
          description: By language, then by text in lower case. Only in files and records.
          type: object
          additionalProperties:
            type: object
            additionalProperties:
              type: string
          maxProperties: 30
        ingredients:
          type: array
          items:
            $ref: '#/components/schemas/TapasIngredient'
          maxItems: 40
          minItems: 1
        menu:
          type: array
          items:
            $ref: '#/components/schemas/TapasDish'
          maxItems: 60
          minItems: 1
        customers:
          type: array
          items:
            $ref: '#/components/schemas/TapasCustomer'
          maxItems: 100
        lucky:
          $ref: '#/components/schemas/TapasLuckyCounts'
          description: 'Default: `{"rotten_bread": 0, "rotten_tomato": 0, "rotten_cheese": 0, "rotten_onion":
            0, "extra_turn": 0, "order_exchange": 0, "ingredient_thief": 0}`.'
      required:
      - game
      - name
      - ingredients
      - menu
      - customers
      additionalProperties: false
    TapasCardsDiscardedEvent:
      description: Cards go face down from a hand to the bottom of the deck.
      type: object
      properties:
        type:
          type: string
          enum:
          - cards_discarded
        seat:
          type: integer
        count:
          type: integer
        cards:
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
        order:
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - count
      - cards
      - order
      - text
      - minor
    TapasCardsDrawnEvent:
      description: A seat takes cards from the top of the deck.
      type: object
      properties:
        type:
          type: string
          enum:
          - cards_drawn
        seat:
          type: integer
        count:
          type: integer
        cards:
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - count
      - cards
      - text
      - minor
    TapasCustomer:
      description: A customer card. `cannot_take` names ingredients, or what ingredients contain.
      type: object
      properties:
        name:
          type: string
          maxLength: 60
          minLength: 1
        cannot_take:
          type: array
          items:
            type: string
            maxLength: 30
            minLength: 1
          maxItems: 20
          description: 'Default: `[]`.'
      required:
      - name
      additionalProperties: false
    TapasCustomerArrivedEvent:
      description: The top customer takes that place in the row.
      type: object
      properties:
        type:
          type: string
          enum:
          - customer_arrived
        customer:
          type: integer
        place:
          type: integer
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - customer
      - place
      - text
      - minor
    TapasCustomerView:
      description: 'A customer: the intolerances on the card, and the ingredients that those rule out.'
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
        cannot_take:
          type: array
          items:
            type: string
        off_limits:
          type: array
          items:
            type: string
      required:
      - id
      - name
      - cannot_take
      - off_limits
    TapasCustomersSetAsideEvent:
      description: For a short game, cards from the bottom of the customer deck leave it unseen.
      type: object
      properties:
        type:
          type: string
          enum:
          - customers_set_aside
        count:
          type: integer
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - count
      - text
      - minor
    TapasCustomersShuffledEvent:
      description: The customer deck is made.
      type: object
      properties:
        type:
          type: string
          enum:
          - customers_shuffled
        order:
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - order
      - text
      - minor
    TapasDeckShuffledEvent:
      description: The ingredient deck is made.
      type: object
      properties:
        type:
          type: string
          enum:
          - deck_shuffled
        order:
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - order
      - text
      - minor
    TapasDeclineAction:
      description: 'Say no: to a trade at any of its steps, to serving at once, or to a lucky card.'
      type: object
      properties:
        type:
          type: string
          enum:
          - decline
        text:
          type: string
          description: A label for people. Always listed; ignored if sent.
      required:
      - type
      additionalProperties: false
    TapasDiscardAction:
      description: Put cards face down under the deck, and draw as many.
      type: object
      properties:
        type:
          type: string
          enum:
          - discard
        cards:
          description: One to three cards from your hand, in any order.
          type: array
          items:
            type: string
        text:
          type: string
          description: A label for people. Always listed; ignored if sent.
      required:
      - type
      - cards
      additionalProperties: false
    TapasDish:
      description: An entry of the menu. A topping that is listed twice is needed twice.
      type: object
      properties:
        name:
          type: string
          maxLength: 60
          minLength: 1
        base:
          type: string
          enum:
          - bread
          - casserole
        toppings:
          type: array
          items:
            type: string
            maxLength: 30
            minLength: 1
          maxItems: 7
          minItems: 1
      required:
      - name
      - base
      - toppings
      additionalProperties: false
    TapasDishView:
      description: A menu entry, base first, and the customers in the row who could eat it.
      type: object
      properties:
        name:
          type: string
        cards:
          type: array
          items:
            type: string
        takers:
          type: array
          items:
            type: integer
      required:
      - name
      - cards
      - takers
    TapasDrawLuckyAction:
      description: Draw a lucky card, to play on a later turn. One that you still hold is discarded.
      type: object
      properties:
        type:
          type: string
          enum:
          - draw_lucky
        text:
          type: string
          description: A label for people. Always listed; ignored if sent.
      required:
      - type
      additionalProperties: false
    TapasEvent:
      oneOf:
      - $ref: '#/components/schemas/TapasDeckShuffledEvent'
      - $ref: '#/components/schemas/TapasCustomersShuffledEvent'
      - $ref: '#/components/schemas/TapasCustomersSetAsideEvent'
      - $ref: '#/components/schemas/TapasCustomerArrivedEvent'
      - $ref: '#/components/schemas/TapasCardsDrawnEvent'
      - $ref: '#/components/schemas/TapasTurnStartedEvent'
      - $ref: '#/components/schemas/TapasStepReachedEvent'
      - $ref: '#/components/schemas/TapasCardPlacedEvent'
      - $ref: '#/components/schemas/TapasTapaServedEvent'
      - $ref: '#/components/schemas/TapasCardsDiscardedEvent'
      - $ref: '#/components/schemas/TapasToppingMovedEvent'
      - $ref: '#/components/schemas/TapasTurnPassedEvent'
      - $ref: '#/components/schemas/TapasRestaurantClosedEvent'
      - $ref: '#/components/schemas/TapasTradeOpenedEvent'
      - $ref: '#/components/schemas/TapasTradeOfferedEvent'
      - $ref: '#/components/schemas/TapasTradeAnsweredEvent'
      - $ref: '#/components/schemas/TapasTradeMadeEvent'
      - $ref: '#/components/schemas/TapasTradeDeclinedEvent'
      - $ref: '#/components/schemas/TapasLuckyShuffledEvent'
      - $ref: '#/components/schemas/TapasLuckyDrawnEvent'
      - $ref: '#/components/schemas/TapasLuckyPlayedEvent'
      - $ref: '#/components/schemas/TapasLuckyDiscardedEvent'
      - $ref: '#/components/schemas/TapasTapaRottedEvent'
      - $ref: '#/components/schemas/TapasToppingRottedEvent'
      - $ref: '#/components/schemas/TapasSwappedEvent'
      - $ref: '#/components/schemas/TapasToppingStolenEvent'
      discriminator:
        propertyName: type
        mapping:
          deck_shuffled: '#/components/schemas/TapasDeckShuffledEvent'
          customers_shuffled: '#/components/schemas/TapasCustomersShuffledEvent'
          customers_set_aside: '#/components/schemas/TapasCustomersSetAsideEvent'
          customer_arrived: '#/components/schemas/TapasCustomerArrivedEvent'
          cards_drawn: '#/components/schemas/TapasCardsDrawnEvent'
          turn_started: '#/components/schemas/TapasTurnStartedEvent'
          step_reached: '#/components/schemas/TapasStepReachedEvent'
          card_placed: '#/components/schemas/TapasCardPlacedEvent'
          tapa_served: '#/components/schemas/TapasTapaServedEvent'
          cards_discarded: '#/components/schemas/TapasCardsDiscardedEvent'
          topping_moved: '#/components/schemas/TapasToppingMovedEvent'
          turn_passed: '#/components/schemas/TapasTurnPassedEvent'
          restaurant_closed: '#/components/schemas/TapasRestaurantClosedEvent'
          trade_opened: '#/components/schemas/TapasTradeOpenedEvent'
          trade_offered: '#/components/schemas/TapasTradeOfferedEvent'
          trade_answered: '#/components/schemas/TapasTradeAnsweredEvent'
          trade_made: '#/components/schemas/TapasTradeMadeEvent'
          trade_declined: '#/components/schemas/TapasTradeDeclinedEvent'
          lucky_shuffled: '#/components/schemas/TapasLuckyShuffledEvent'
          lucky_drawn: '#/components/schemas/TapasLuckyDrawnEvent'
          lucky_played: '#/components/schemas/TapasLuckyPlayedEvent'
          lucky_discarded: '#/components/schemas/TapasLuckyDiscardedEvent'
          tapa_rotted: '#/components/schemas/TapasTapaRottedEvent'
          topping_rotted: '#/components/schemas/TapasToppingRottedEvent'
          tapas_swapped: '#/components/schemas/TapasSwappedEvent'
          topping_stolen: '#/components/schemas/TapasToppingStolenEvent'
    TapasIngredient:
      description: A kind of ingredient card. The ids `bread` and `casserole` are bases, the rest toppings.
      type: object
      properties:
        id:
          type: string
          maxLength: 30
          minLength: 1
        name:
          type: string
          maxLength: 60
          minLength: 1
        count:
          type: integer
          minimum: 1
          maximum: 60
        contains:
          type: array
          items:
            type: string
            maxLength: 30
            minLength: 1
          maxItems: 20
          description: 'Default: `[]`.'
      required:
      - id
      - name
      - count
      additionalProperties: false
    TapasIngredientView:
      description: A kind of ingredient card. Everywhere else it goes by its `id`.
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        base:
          type: boolean
        contains:
          type: array
          items:
            type: string
      required:
      - id
      - name
      - base
      - contains
    TapasLuckyCounts:
      description: How many lucky cards there are of each kind.
      type: object
      properties:
        rotten_bread:
          type: integer
          minimum: 0
          maximum: 20
          description: 'Default: `0`.'
        rotten_tomato:
          type: integer
          minimum: 0
          maximum: 20
          description: 'Default: `0`.'
        rotten_cheese:
          type: integer
          minimum: 0
          maximum: 20
          description: 'Default: `0`.'
        rotten_onion:
          type: integer
          minimum: 0
          maximum: 20
          description: 'Default: `0`.'
        extra_turn:
          type: integer
          minimum: 0
          maximum: 20
          description: 'Default: `0`.'
        order_exchange:
          type: integer
          minimum: 0
          maximum: 20
          description: 'Default: `0`.'
        ingredient_thief:
          type: integer
          minimum: 0
          maximum: 20
          description: 'Default: `0`.'
      additionalProperties: false
    TapasLuckyDiscardedEvent:
      description: A seat gives up the lucky card that it kept, face up, to draw another.
      type: object
      properties:
        type:
          type: string
          enum:
          - lucky_discarded
        seat:
          type: integer
        card:
          type: string
          enum:
          - extra_turn
          - ingredient_thief
          - order_exchange
          - rotten_bread
          - rotten_cheese
          - rotten_onion
          - rotten_tomato
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - card
      - text
      - minor
    TapasLuckyDrawnEvent:
      description: A seat takes the top lucky card, and keeps it hidden.
      type: object
      properties:
        type:
          type: string
          enum:
          - lucky_drawn
        seat:
          type: integer
        card:
          anyOf:
          - type: string
            enum:
            - extra_turn
            - ingredient_thief
            - order_exchange
            - rotten_bread
            - rotten_cheese
            - rotten_onion
            - rotten_tomato
          - type: 'null'
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - card
      - text
      - minor
    TapasLuckyPlayedEvent:
      description: A seat shows its lucky card. It is wasted if it has no possible target.
      type: object
      properties:
        type:
          type: string
          enum:
          - lucky_played
        seat:
          type: integer
        card:
          type: string
          enum:
          - extra_turn
          - ingredient_thief
          - order_exchange
          - rotten_bread
          - rotten_cheese
          - rotten_onion
          - rotten_tomato
        wasted:
          type: boolean
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - card
      - wasted
      - text
      - minor
    TapasLuckyShuffledEvent:
      description: The lucky deck is made, or made again from the played cards.
      type: object
      properties:
        type:
          type: string
          enum:
          - lucky_shuffled
        order:
          anyOf:
          - type: array
            items:
              type: string
              enum:
              - extra_turn
              - ingredient_thief
              - order_exchange
              - rotten_bread
              - rotten_cheese
              - rotten_onion
              - rotten_tomato
          - type: 'null'
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - order
      - text
      - minor
    TapasLuckyView:
      description: A lucky card's face.
      type: object
      properties:
        id:
          type: string
          enum:
          - extra_turn
          - ingredient_thief
          - order_exchange
          - rotten_bread
          - rotten_cheese
          - rotten_onion
          - rotten_tomato
        name:
          type: string
        effect:
          type: string
      required:
      - id
      - name
      - effect
    TapasMoveAction:
      description: Shift a topping between two of your own tapas.
      type: object
      properties:
        type:
          type: string
          enum:
          - move
        topping:
          description: An ingredient's id.
          type: string
        source:
          description: One of your tapas, by its cards.
          type: array
          items:
            type: string
        onto:
          description: One of your tapas, by its cards.
          type: array
          items:
            type: string
        text:
          type: string
          description: A label for people. Always listed; ignored if sent.
      required:
      - type
      - topping
      - source
      - onto
      additionalProperties: false
    TapasNewTable:
      type: object
      properties:
        rated:
          type: boolean
          description: If false, ratings stay as they are. True if left out.
        auto_pass:
          type: boolean
          description: If true, the service answers each prompt whose only action is to pass or to end
            the turn. Others can then tell who could not react. False if left out.
        game:
          type: string
          enum:
          - tapas
        options:
          $ref: '#/components/schemas/TapasOptions'
          description: The game's options. Each has a default.
        seats:
          type: array
          minItems: 1
          maxItems: 20
          description: Who has each seat.
          examples:
          - - me
            - open
            - bot:greedy
          items:
            type: string
            pattern: ^(me|open|bot:[A-Za-z0-9_]{1,40}|player:[a-z2-7]{16})$
        clock:
          type:
          - object
          - 'null'
          properties:
            seconds_per_prompt:
              type: integer
              minimum: 2
              maximum: 1209600
              description: Up to 14 days.
          required:
          - seconds_per_prompt
          additionalProperties: false
          description: 'Default: `null`.'
        private:
          type: boolean
          description: 'Only for those with its invite code. Default: `false`.'
        bot_pace_ms:
          type: integer
          minimum: 0
          maximum: 10000
          description: 'A pause before each bot move, for people who watch. Default: `0`.'
        open_seconds:
          type: integer
          minimum: 1
          maximum: 2592000
          description: How long it waits to fill. The service's setting if left out.
        pledge:
          type: string
          pattern: ^[0-9a-f]{64}$
          description: The SHA-256, in hex, of the UTF-8 of fresh, secret entropy. Reveal it when the
            table's `deal` awaits it.
      required:
      - game
      - seats
      additionalProperties: false
    TapasNewTournament:
      type: object
      properties:
        rated:
          type: boolean
          description: If false, ratings stay as they are. True if left out.
        auto_pass:
          type: boolean
          description: If true, the service answers each prompt whose only action is to pass or to end
            the turn. Others can then tell who could not react. False if left out.
        name:
          type: string
          minLength: 1
          description: Up to 120 characters.
          examples:
          - Club night
        game:
          type: string
          enum:
          - tapas
        options:
          $ref: '#/components/schemas/TapasOptions'
          description: The game's options. Each has a default.
        format:
          type: string
          enum:
          - swiss
          - round_robin
          - knockout
          description: 'Default: `"swiss"`.'
        rounds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 30
          description: 'Needed for swiss. Other formats ignore it. Default: `null`.'
        table_size:
          description: Tables of 4, or of 3, if left out.
          type: object
          properties:
            min:
              type: integer
              minimum: 2
              maximum: 6
              description: Those too few for such a table have a bye.
            preferred:
              type: integer
              minimum: 2
              maximum: 6
              description: Used wherever the field allows.
            max:
              type: integer
              minimum: 2
              maximum: 6
              description: No table is larger.
          required:
          - max
          - min
          - preferred
          additionalProperties: false
        top_cut:
          type:
          - integer
          - 'null'
          minimum: 2
          maximum: 2000
          description: 'So many go on to a knockout. Default: `null`.'
        advance:
          type: integer
          minimum: 1
          maximum: 2
          description: 'How many go through from a knockout table. Default: `1`.'
        points:
          type: array
          minItems: 2
          maxItems: 6
          description: By place, best first. One for each opponent beaten, if left out.
          items:
            type: integer
            minimum: 0
            maximum: 1000
            description: One place's points.
        bye_points:
          type: integer
          minimum: 0
          maximum: 1000
          description: A first place's points if left out.
        tie_breaks:
          type: array
          maxItems: 3
          description: In order. A seeded draw always follows them.
          items:
            type: string
            enum:
            - opponents
            - game_score
            - head_to_head
        clock:
          description: 60 seconds a prompt if left out, and none if null.
          type:
          - object
          - 'null'
          properties:
            seconds_per_prompt:
              type: integer
              minimum: 2
              maximum: 1209600
              description: Up to 14 days.
          required:
          - seconds_per_prompt
          additionalProperties: false
        cap:
          type: integer
          minimum: 2
          maximum: 2000
          description: The most entrants at one time.
        invite_only:
          type: boolean
          description: 'Entering takes the invite code. Default: `false`.'
        check_in:
          type: boolean
          description: 'Pair only those who have checked in. Default: `false`.'
        late_entry:
          type: boolean
          description: 'Players may enter after the start. Default: `true`.'
        manual_rounds:
          type: boolean
          description: 'The host releases each round. Default: `false`.'
        drop_absent:
          type: boolean
          description: 'Drop whoever forfeits by absence. Default: `true`.'
        seed:
          type: string
          pattern: ^[ -~]{1,128}$
          description: It decides the pairings, never the cards. The id if left out.
        play:
          type: string
          description: '`online` if left out.'
          enum:
          - online
          - in_person
        description:
          type:
          - string
          - 'null'
          maxLength: 2000
          description: Plain text. It is public, and stays in the record.
        starts_at:
          type:
          - string
          - 'null'
          format: date-time
          description: It starts by itself then, if it has entrants for a table.
        league:
          type:
          - string
          - 'null'
          minLength: 1
          description: A league that the caller hosts, to count in.
        round_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 6048000
          description: Each round's time. Online, games are then scored as they stand.
      required:
      - game
      - name
      additionalProperties: false
    TapasOfferAction:
      description: Show the seat that you approached the cards that you would give, never bread.
      type: object
      properties:
        type:
          type: string
          enum:
          - offer
        cards:
          description: One to three cards from your hand, in any order.
          type: array
          items:
            type: string
        wish:
          description: 'An ingredient that you hope for. It binds nobody. Default: `null`.'
          anyOf:
          - type: string
          - type: 'null'
        text:
          type: string
          description: A label for people. Always listed; ignored if sent.
      required:
      - type
      - cards
      additionalProperties: false
    TapasOptions:
      description: What a tapas table may choose.
      type: object
      properties:
        card_set:
          title: Card set
          description: 'The card set to play with. Default: `"stand-in"`.'
          type: string
          maxLength: 64
        first_seat:
          title: First seat
          description: 'The seat that moves first. Drawn from the seed if null. Default: `null`.'
          anyOf:
          - type: integer
            minimum: 0
          - type: 'null'
        lucky_cards:
          title: Lucky cards
          description: 'Serving a tapa of four or more cards earns a lucky card. Default: `true`.'
          type: boolean
        lucky_timing:
          type: string
          title: Lucky timing
          description: 'A lucky card plays itself next turn, or its holder chooses the turn. Default:
            `"next_turn"`.'
          enum:
          - any_turn
          - next_turn
        customers:
          title: Customers
          description: 'For a shorter game, how many customers come. By default, all. Default: `null`.'
          anyOf:
          - type: integer
            minimum: 2
            maximum: 100
          - type: 'null'
      additionalProperties: false
    TapasPassAction:
      description: End your turn, when nothing else is legal.
      type: object
      properties:
        type:
          type: string
          enum:
          - pass
        text:
          type: string
          description: A label for people. Always listed; ignored if sent.
      required:
      - type
      additionalProperties: false
    TapasPlaceAction:
      description: Put a card from your hand on one of your tapas, or start a tapa with a base.
      type: object
      properties:
        type:
          type: string
          enum:
          - place
        card:
          description: An ingredient's id.
          type: string
        onto:
          description: One of your tapas, by its cards; empty to start one.
          type: array
          items:
            type: string
        text:
          type: string
          description: A label for people. Always listed; ignored if sent.
      required:
      - type
      - card
      - onto
      additionalProperties: false
    TapasPlayLuckyAction:
      description: 'Under `any_turn`: play your lucky card. Your turn''s action is still to come.'
      type: object
      properties:
        type:
          type: string
          enum:
          - play_lucky
        text:
          type: string
          description: A label for people. Always listed; ignored if sent.
      required:
      - type
      additionalProperties: false
    TapasPrompt:
      description: A question for the caller. Each action is legal, and ready to post as it is.
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
        actions:
          type: array
          items:
            $ref: '#/components/schemas/TapasAction'
      required:
      - id
      - kind
      - actions
    TapasRestaurantClosedEvent:
      description: 'The game is over: every customer is served, or it stalled with nobody served for too
        long.'
      type: object
      properties:
        type:
          type: string
          enum:
          - restaurant_closed
        stalled:
          type: boolean
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - stalled
      - text
      - minor
    TapasRotAction:
      description: 'Aim Rotten bread: an opponent''s tapa on bread goes under the deck.'
      type: object
      properties:
        type:
          type: string
          enum:
          - rot
        opponent:
          description: An opponent's seat.
          type: integer
        theirs:
          description: One of that opponent's tapas, by its cards.
          type: array
          items:
            type: string
        text:
          type: string
          description: A label for people. Always listed; ignored if sent.
      required:
      - type
      - opponent
      - theirs
      additionalProperties: false
    TapasSeatView:
      description: One seat. `hand` and `lucky` are null to others; `served` has its customers' ids.
      type: object
      properties:
        hand:
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
        hand_size:
          type: integer
        tapas:
          type: array
          items:
            $ref: '#/components/schemas/TapasTapaView'
        served:
          type: array
          items:
            type: integer
        has_lucky:
          type: boolean
        lucky:
          anyOf:
          - $ref: '#/components/schemas/TapasLuckyView'
          - type: 'null'
      required:
      - hand
      - hand_size
      - tapas
      - served
      - has_lucky
      - lucky
    TapasServeAction:
      description: Give a complete tapa to a customer who can eat it.
      type: object
      properties:
        type:
          type: string
          enum:
          - serve
        tapa:
          description: One of your tapas, by its cards.
          type: array
          items:
            type: string
        customer:
          description: The id of a customer in the row.
          type: integer
        text:
          type: string
          description: A label for people. Always listed; ignored if sent.
      required:
      - type
      - tapa
      - customer
      additionalProperties: false
    TapasStealAction:
      description: 'Aim Ingredient thief: a topping from an opponent''s tapa goes on one of yours.'
      type: object
      properties:
        type:
          type: string
          enum:
          - steal
        topping:
          description: An ingredient's id.
          type: string
        opponent:
          description: An opponent's seat.
          type: integer
        theirs:
          description: One of that opponent's tapas, by its cards.
          type: array
          items:
            type: string
        onto:
          description: One of your tapas, by its cards.
          type: array
          items:
            type: string
        text:
          type: string
          description: A label for people. Always listed; ignored if sent.
      required:
      - type
      - topping
      - opponent
      - theirs
      - onto
      additionalProperties: false
    TapasStepReachedEvent:
      description: The seat whose turn it is has a further choice to make.
      type: object
      properties:
        type:
          type: string
          enum:
          - step_reached
        seat:
          type: integer
        step:
          type: string
          enum:
          - accept
          - answer
          - draw_lucky
          - offer
          - over
          - rot
          - serve
          - steal
          - swap
          - turn
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - step
      - text
      - minor
    TapasSwapAction:
      description: 'Aim Exchange of an order: one of your tapas for one of an opponent''s.'
      type: object
      properties:
        type:
          type: string
          enum:
          - swap
        tapa:
          description: One of your tapas, by its cards.
          type: array
          items:
            type: string
        opponent:
          description: An opponent's seat.
          type: integer
        theirs:
          description: One of that opponent's tapas, by its cards.
          type: array
          items:
            type: string
        text:
          type: string
          description: A label for people. Always listed; ignored if sent.
      required:
      - type
      - tapa
      - opponent
      - theirs
      additionalProperties: false
    TapasSwappedEvent:
      description: A seat's tapa and an opponent's change places.
      type: object
      properties:
        type:
          type: string
          enum:
          - tapas_swapped
        seat:
          type: integer
        tapa:
          type: array
          items:
            type: string
        opponent:
          type: integer
        theirs:
          type: array
          items:
            type: string
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - tapa
      - opponent
      - theirs
      - text
      - minor
    TapasTableSummary:
      description: A table without its cards, as lists show it. `you` is the caller's seat.
      type: object
      properties:
        id:
          type: string
        game:
          type: string
          enum:
          - tapas
        status:
          $ref: '#/components/schemas/Status'
        version:
          type: integer
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatView'
        you:
          anyOf:
          - type: integer
          - type: 'null'
        waiting_for:
          type: array
          items:
            type: integer
        deadline:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        result:
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
        options:
          $ref: '#/components/schemas/TapasOptions'
        clock:
          anyOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
        private:
          type: boolean
        creator:
          anyOf:
          - type: string
          - type: 'null'
        tournament:
          anyOf:
          - type: string
          - type: 'null'
        created_at:
          format: date-time
          type: string
        updated_at:
          format: date-time
          type: string
        expires_at:
          description: 'When an open table is abandoned, if it has not filled. Default: `null`.'
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        rated:
          description: 'The table''s choice. A game with a house bot is never rated. Default: `true`.'
          type: boolean
        auto_pass:
          description: 'The service answers a prompt whose only action is to pass. Default: `false`.'
          type: boolean
      required:
      - id
      - game
      - status
      - version
      - seats
      - you
      - waiting_for
      - deadline
      - result
      - options
      - clock
      - private
      - creator
      - tournament
      - created_at
      - updated_at
    TapasTableView:
      description: 'A table as the caller may see it. `view` is null until the game starts.


        `commitment` is the SHA-256 of the table''s secret seed. `receipt` is the hash of the newest entry:
        keep one, and the record can later be checked against it. `protected_seats` are those whose own
        pledged entropy went into the deal.'
      type: object
      properties:
        id:
          type: string
        game:
          type: string
          enum:
          - tapas
        status:
          $ref: '#/components/schemas/Status'
        version:
          type: integer
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatView'
        you:
          anyOf:
          - type: integer
          - type: 'null'
        waiting_for:
          type: array
          items:
            type: integer
        deadline:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        result:
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
        options:
          $ref: '#/components/schemas/TapasOptions'
        clock:
          anyOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
        private:
          type: boolean
        creator:
          anyOf:
          - type: string
          - type: 'null'
        tournament:
          anyOf:
          - type: string
          - type: 'null'
        created_at:
          format: date-time
          type: string
        updated_at:
          format: date-time
          type: string
        expires_at:
          description: 'When an open table is abandoned, if it has not filled. Default: `null`.'
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        rated:
          description: 'The table''s choice. A game with a house bot is never rated. Default: `true`.'
          type: boolean
        auto_pass:
          description: 'The service answers a prompt whose only action is to pass. Default: `false`.'
          type: boolean
        prompt:
          anyOf:
          - $ref: '#/components/schemas/TapasPrompt'
          - type: 'null'
        view:
          anyOf:
          - $ref: '#/components/schemas/TapasView'
          - type: 'null'
        invite:
          anyOf:
          - type: string
          - type: 'null'
        commitment:
          type: string
        receipt:
          type: string
        deal:
          $ref: '#/components/schemas/DealView'
        protected_seats:
          type: array
          items:
            type: integer
          description: 'Default: `[]`.'
        orders:
          description: 'The caller''s standing orders. Default: `[]`.'
          type: array
          items:
            type: string
      required:
      - id
      - game
      - status
      - version
      - seats
      - you
      - waiting_for
      - deadline
      - result
      - options
      - clock
      - private
      - creator
      - tournament
      - created_at
      - updated_at
      - prompt
      - view
      - invite
      - commitment
      - receipt
    TapasTapaRottedEvent:
      description: An opponent's tapa on bread goes under the deck.
      type: object
      properties:
        type:
          type: string
          enum:
          - tapa_rotted
        seat:
          type: integer
        opponent:
          type: integer
        theirs:
          type: array
          items:
            type: string
        order:
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - opponent
      - theirs
      - order
      - text
      - minor
    TapasTapaServedEvent:
      description: A seat wins a customer, and the tapa's cards go under the deck.
      type: object
      properties:
        type:
          type: string
          enum:
          - tapa_served
        seat:
          type: integer
        tapa:
          type: array
          items:
            type: string
        customer:
          type: integer
        order:
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - tapa
      - customer
      - order
      - text
      - minor
    TapasTapaView:
      description: 'A tapa, base first: its name if it is complete, the toppings that fit, who can eat
        it now.'
      type: object
      properties:
        cards:
          type: array
          items:
            type: string
        dish:
          anyOf:
          - type: string
          - type: 'null'
        fits:
          type: array
          items:
            type: string
        takers:
          type: array
          items:
            type: integer
      required:
      - cards
      - dish
      - fits
      - takers
    TapasToppingMovedEvent:
      description: A topping goes from one of a seat's tapas to another.
      type: object
      properties:
        type:
          type: string
          enum:
          - topping_moved
        seat:
          type: integer
        topping:
          type: string
        source:
          type: array
          items:
            type: string
        onto:
          type: array
          items:
            type: string
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - topping
      - source
      - onto
      - text
      - minor
    TapasToppingRottedEvent:
      description: Every card of one topping leaves the tapas of the seat's opponents, for under the deck.
      type: object
      properties:
        type:
          type: string
          enum:
          - topping_rotted
        seat:
          type: integer
        topping:
          type: string
        count:
          type: integer
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - topping
      - count
      - text
      - minor
    TapasToppingStolenEvent:
      description: A topping goes from an opponent's tapa to one of the seat's.
      type: object
      properties:
        type:
          type: string
          enum:
          - topping_stolen
        seat:
          type: integer
        topping:
          type: string
        opponent:
          type: integer
        theirs:
          type: array
          items:
            type: string
        onto:
          type: array
          items:
            type: string
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - topping
      - opponent
      - theirs
      - onto
      - text
      - minor
    TapasTournamentView:
      description: A tournament. `you` is the caller's entrant, and `invite` is shown to its officials.
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        game:
          type: string
          enum:
          - tapas
        format:
          $ref: '#/components/schemas/Format'
        status:
          $ref: '#/components/schemas/TournamentStatus'
        version:
          type: integer
        host:
          type: string
        entrants:
          type: integer
        cap:
          type: integer
        invite_only:
          type: boolean
        round:
          type: integer
        planned_rounds:
          anyOf:
          - type: integer
          - type: 'null'
        created_at:
          format: date-time
          type: string
        play:
          $ref: '#/components/schemas/Play'
          description: 'Default: `"online"`.'
        starts_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          description: 'Default: `null`.'
        called_off:
          type: boolean
          description: 'Default: `false`.'
        options:
          $ref: '#/components/schemas/TapasOptions'
        clock:
          anyOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
        rated:
          type: boolean
          description: 'Default: `true`.'
        auto_pass:
          type: boolean
          description: 'Default: `false`.'
        table_size:
          $ref: '#/components/schemas/TableSize'
        top_cut:
          anyOf:
          - type: integer
          - type: 'null'
        advance:
          type: integer
        points:
          type: array
          items:
            type: integer
        bye_points:
          type: integer
        tie_breaks:
          type: array
          items:
            $ref: '#/components/schemas/TieBreak'
        check_in:
          type: boolean
        late_entry:
          type: boolean
        manual_rounds:
          type: boolean
        drop_absent:
          type: boolean
        seed:
          type: string
        judges:
          type: array
          items:
            type: string
        awaits_release:
          type: boolean
        stopped:
          type: boolean
        you:
          anyOf:
          - $ref: '#/components/schemas/EntrantView'
          - type: 'null'
        invite:
          anyOf:
          - type: string
          - type: 'null'
        receipt:
          type: string
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/RoundView'
        standings:
          type: array
          items:
            $ref: '#/components/schemas/StandingView'
        description:
          type: string
          description: 'Default: `""`.'
        round_seconds:
          anyOf:
          - type: integer
          - type: 'null'
          description: 'Default: `null`.'
        timer:
          anyOf:
          - $ref: '#/components/schemas/TimerView'
          - type: 'null'
          description: 'Default: `null`.'
        awaits:
          anyOf:
          - $ref: '#/components/schemas/Awaited'
          - type: 'null'
          description: 'Default: `null`.'
        apart:
          type: array
          items:
            type: array
            items:
              type: string
          description: 'Default: `[]`.'
        league:
          anyOf:
          - type: string
          - type: 'null'
          description: 'Default: `null`.'
      required:
      - id
      - name
      - game
      - format
      - status
      - version
      - host
      - entrants
      - cap
      - invite_only
      - round
      - planned_rounds
      - created_at
      - options
      - clock
      - table_size
      - top_cut
      - advance
      - points
      - bye_points
      - tie_breaks
      - check_in
      - late_entry
      - manual_rounds
      - drop_absent
      - seed
      - judges
      - awaits_release
      - stopped
      - you
      - invite
      - receipt
      - rounds
      - standings
    TapasTradeAnsweredEvent:
      description: The partner shows the seat what it would give in return.
      type: object
      properties:
        type:
          type: string
          enum:
          - trade_answered
        seat:
          type: integer
        partner:
          type: integer
        cards:
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - partner
      - cards
      - text
      - minor
    TapasTradeDeclinedEvent:
      description: One of the two says no, and the turn goes on.
      type: object
      properties:
        type:
          type: string
          enum:
          - trade_declined
        by:
          type: integer
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - by
      - text
      - minor
    TapasTradeMadeEvent:
      description: The offered and the answered cards change hands.
      type: object
      properties:
        type:
          type: string
          enum:
          - trade_made
        seat:
          type: integer
        partner:
          type: integer
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - partner
      - text
      - minor
    TapasTradeOfferedEvent:
      description: A seat shows its partner what it would give, and perhaps a wish.
      type: object
      properties:
        type:
          type: string
          enum:
          - trade_offered
        seat:
          type: integer
        partner:
          type: integer
        count:
          type: integer
        cards:
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
        wish:
          anyOf:
          - type: string
          - type: 'null'
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - partner
      - count
      - cards
      - wish
      - text
      - minor
    TapasTradeOpenedEvent:
      description: A seat approaches an opponent, who gets no second offer this turn.
      type: object
      properties:
        type:
          type: string
          enum:
          - trade_opened
        seat:
          type: integer
        partner:
          type: integer
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - partner
      - text
      - minor
    TapasTradeView:
      description: A trade under way. Its cards and wish are null to all but those two seats.
      type: object
      properties:
        seat:
          type: integer
        partner:
          type: integer
        count:
          type: integer
        offered:
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
        wish:
          anyOf:
          - type: string
          - type: 'null'
        answered:
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
      required:
      - seat
      - partner
      - count
      - offered
      - wish
      - answered
    TapasTurnPassedEvent:
      description: A seat can do nothing.
      type: object
      properties:
        type:
          type: string
          enum:
          - turn_passed
        seat:
          type: integer
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - text
      - minor
    TapasTurnStartedEvent:
      description: A seat's turn begins. An extra one comes from a lucky card.
      type: object
      properties:
        type:
          type: string
          enum:
          - turn_started
        seat:
          type: integer
        extra:
          type: boolean
        text:
          type: string
          description: What happened, for people.
        minor:
          type: boolean
          description: Bookkeeping, which a story may leave out.
      required:
      - type
      - seat
      - extra
      - text
      - minor
    TapasView:
      description: 'A tapas table. `customers` is the row; `deck`, `customer_deck` and `lucky_deck` are
        sizes.


        `turn` is the seat whose turn it is, and `turns` counts those begun. `step` is the kind of the
        open prompt, and `just_placed` the tapa that took a card from the hand this turn, if any. `approached`
        are the seats that have had this turn''s offer, and `extra_turn` says that the seat will go again.
        The game ends after `idle_turns_left` more turns with nobody served. With `lucky_waits`, a lucky
        card is kept until its holder plays it. `intolerance_names` has a word for each id in a customer''s
        `cannot_take`.'
      type: object
      properties:
        turn:
          type: integer
        turns:
          type: integer
        step:
          type: string
          enum:
          - accept
          - answer
          - draw_lucky
          - offer
          - over
          - rot
          - serve
          - steal
          - swap
          - turn
        seats:
          type: array
          items:
            $ref: '#/components/schemas/TapasSeatView'
        customers:
          type: array
          items:
            $ref: '#/components/schemas/TapasCustomerView'
        menu:
          type: array
          items:
            $ref: '#/components/schemas/TapasDishView'
        ingredients:
          type: array
          items:
            $ref: '#/components/schemas/TapasIngredientView'
        deck:
          type: integer
        customer_deck:
          type: integer
        lucky_deck:
          type: integer
        lucky_played:
          type: array
          items:
            type: string
            enum:
            - extra_turn
            - ingredient_thief
            - order_exchange
            - rotten_bread
            - rotten_cheese
            - rotten_onion
            - rotten_tomato
        last_lucky:
          anyOf:
          - $ref: '#/components/schemas/TapasLuckyView'
          - type: 'null'
        just_placed:
          type: array
          items:
            type: string
        trade:
          anyOf:
          - $ref: '#/components/schemas/TapasTradeView'
          - type: 'null'
        approached:
          type: array
          items:
            type: integer
        extra_turn:
          type: boolean
        idle_turns_left:
          type: integer
        lucky_waits:
          type: boolean
          description: 'Default: `false`.'
        intolerance_names:
          type: object
          additionalProperties:
            type: string
          description: 'Default: `{}`.'
      required:
      - turn
      - turns
      - step
      - seats
      - customers
      - menu
      - ingredients
      - deck
      - customer_deck
      - lucky_deck
      - lucky_played
      - last_lucky
      - just_placed
      - trade
      - approached
      - extra_turn
      - idle_turns_left
    TieBreak:
      type: string
      enum:
      - game_score
      - head_to_head
      - opponents
    TimedOutMessage:
      description: The player's time ran out, and the service played the safe move for them.
      type: object
      properties:
        type:
          type: string
          enum:
          - timed_out
        table:
          type: string
        game:
          type: string
        version:
          type: integer
        tournament:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - type
      - table
      - game
      - version
      - tournament
    TimerView:
      description: 'The time for the round in play: it runs until `ends_at`, or is paused with seconds
        left.'
      type: object
      properties:
        ends_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        paused_seconds:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - ends_at
      - paused_seconds
    TokenInfo:
      description: '`current` marks the token that the request came with.'
      type: object
      properties:
        id:
          type: string
        label:
          type: string
        created_at:
          format: date-time
          type: string
        current:
          type: boolean
      required:
      - id
      - label
      - created_at
      - current
    TokenInfoPage:
      description: Part of a list. Send `next` as `cursor` for the rest; it is null at the end.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/TokenInfo'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    TournamentCalledOff:
      description: It has no winner, and the games in play count for nobody.
      type: object
      properties:
        type:
          type: string
          enum:
          - tournament_called_off
        reason:
          type: string
      required:
      - type
      - reason
      additionalProperties: false
    TournamentEndedMessage:
      description: A tournament that the player entered has finished.
      type: object
      properties:
        type:
          type: string
          enum:
          - tournament_ended
        tournament:
          type: string
      required:
      - type
      - tournament
    TournamentRecord:
      description: 'A finished tournament''s whole log, and its games'' records, for `sobremesa verify`.


        `seed` keys the log''s hashes. The seed of the pairings is in the first entry. One that was played
        in person has no tables, and its `results` say that they are `reported`.'
      type: object
      properties:
        record:
          type: string
          enum:
          - tournament
        format:
          type: integer
        id:
          type: string
        seed:
          type: string
        unchecked_names:
          type: object
          additionalProperties:
            type: string
        signature:
          anyOf:
          - type: string
          - type: 'null'
          description: 'Default: `null`.'
        entrants:
          type: object
          additionalProperties:
            type: string
        standings:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
        results:
          type: string
          enum:
          - reported
        entries:
          type: array
          items:
            $ref: '#/components/schemas/Entry'
        tables:
          type: array
          items:
            $ref: '#/components/schemas/TableRecord'
      required:
      - record
      - format
      - id
      - seed
      - unchecked_names
      - entrants
      - standings
      - entries
      - tables
    TournamentReopened:
      description: It is no longer finished. If it is `held`, its next step waits for the host.
      type: object
      properties:
        type:
          type: string
          enum:
          - tournament_reopened
        reason:
          type: string
        held:
          type: boolean
      required:
      - type
      - reason
      - held
      additionalProperties: false
    TournamentStatus:
      type: string
      description: It is `open` until the host starts it. Results can be corrected even when `finished`.
      enum:
      - finished
      - open
      - playing
    TournamentStopped:
      description: No further round is paired.
      type: object
      properties:
        type:
          type: string
          enum:
          - tournament_stopped
        reason:
          type: string
      required:
      - type
      - reason
      additionalProperties: false
    TournamentSummary:
      description: 'A tournament as lists show it. `entrants` counts those who have not left.


        One that is `called_off` has no winner. `starts_at` is null once it waits for its host instead.'
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        game:
          type: string
        format:
          $ref: '#/components/schemas/Format'
        status:
          $ref: '#/components/schemas/TournamentStatus'
        version:
          type: integer
        host:
          type: string
        entrants:
          type: integer
        cap:
          type: integer
        invite_only:
          type: boolean
        round:
          type: integer
        planned_rounds:
          anyOf:
          - type: integer
          - type: 'null'
        created_at:
          format: date-time
          type: string
        play:
          $ref: '#/components/schemas/Play'
          description: 'Default: `"online"`.'
        starts_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          description: 'Default: `null`.'
        called_off:
          type: boolean
          description: 'Default: `false`.'
      required:
      - id
      - name
      - game
      - format
      - status
      - version
      - host
      - entrants
      - cap
      - invite_only
      - round
      - planned_rounds
      - created_at
    TournamentSummaryPage:
      description: Part of a list. Send `next` as `cursor` for the rest; it is null at the end.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/TournamentSummary'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    TournamentView:
      description: A tournament. `you` is the caller's entrant, and `invite` is shown to its officials.
      oneOf:
      - $ref: '#/components/schemas/BambamTournamentView'
      - $ref: '#/components/schemas/TapasTournamentView'
      discriminator:
        propertyName: game
        mapping:
          bambam: '#/components/schemas/BambamTournamentView'
          tapas: '#/components/schemas/TapasTournamentView'
    TurningPoint:
      description: 'A decision that the search bot, knowing only what the seat knew, rates below its own.


        `version` is the entry of the move. `cost` is a share of a win, from 0 to 1, and `error` is its
        standard error. `played` and `better` are texts for people. `gains` has the largest first.'
      type: object
      properties:
        version:
          type: integer
        seat:
          type: integer
        played:
          type: string
        better:
          type: string
        cost:
          type: number
        error:
          type: number
        gains:
          type: array
          items:
            $ref: '#/components/schemas/Gain'
      required:
      - version
      - seat
      - played
      - better
      - cost
      - error
      - gains
    WebhookBody:
      description: '`timestamp` is when it happened.


        `data` has the fields of the message of this type in `GET /v1/me/stream`, the `player` whom it
        is for, and their `user_id` or null. A `deadline_near` has the fields of its `your_turn`.'
      type: object
      properties:
        type:
          type: string
        timestamp:
          format: date-time
          type: string
        data:
          type: object
      required:
      - type
      - timestamp
      - data
    WebhookChange:
      type: object
      properties:
        reason:
          type: string
          minLength: 1
          maxLength: 500
          description: It is kept for good, also after an erasure, so leave names out.
          examples:
          - 'Ticket 4711: collusion'
        paused:
          type: boolean
          description: While it is paused, deliveries wait.
      required:
      - paused
      additionalProperties: false
    WebhookView:
      description: '`types` is null for every type. The last three count deliveries.'
      type: object
      properties:
        id:
          type: string
        url:
          type: string
        types:
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
        paused:
          type: boolean
        created_at:
          format: date-time
          type: string
        waiting:
          type: integer
        delivered:
          type: integer
        given_up:
          type: integer
      required:
      - id
      - url
      - types
      - paused
      - created_at
      - waiting
      - delivered
      - given_up
    WebhookViewPage:
      description: Part of a list. Send `next` as `cursor` for the rest; it is null at the end.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/WebhookView'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    WebhookWithSecret:
      description: 'Keep the secret, which checks each delivery''s signature: it is not shown again.'
      type: object
      properties:
        id:
          type: string
        url:
          type: string
        types:
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
        paused:
          type: boolean
        created_at:
          format: date-time
          type: string
        waiting:
          type: integer
        delivered:
          type: integer
        given_up:
          type: integer
        secret:
          type: string
      required:
      - id
      - url
      - types
      - paused
      - created_at
      - waiting
      - delivered
      - given_up
      - secret
    WithOptionalReason:
      type: object
      properties:
        reason:
          type: string
          minLength: 1
          maxLength: 500
          description: It is kept for good, also after an erasure, so leave names out.
          examples:
          - 'Ticket 4711: collusion'
      additionalProperties: false
    WithReason:
      type: object
      properties:
        reason:
          type: string
          minLength: 1
          maxLength: 500
          description: It is kept for good, also after an erasure, so leave names out.
          examples:
          - 'Ticket 4711: collusion'
      required:
      - reason
      additionalProperties: false
    Withdrawal:
      type: object
      properties:
        reason:
          type: string
          minLength: 1
          maxLength: 500
          description: It is public, and stays in the record.
          examples:
          - Slow play
        number:
          type: integer
          minimum: 1
          maximum: 1000
          description: The newest round's number.
      required:
      - number
      - reason
      additionalProperties: false
    YourTurnMessage:
      description: A table has a prompt for the player.
      type: object
      properties:
        type:
          type: string
          enum:
          - your_turn
        table:
          type: string
        game:
          type: string
        version:
          type: integer
        tournament:
          anyOf:
          - type: string
          - type: 'null'
        deadline:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
      required:
      - type
      - table
      - game
      - version
      - tournament
      - deadline
  examples:
    NewTable.bambam:
      value:
        game: bambam
        seats:
        - me
        - bot:random
        clock:
          seconds_per_prompt: 60
    NewTable.tapas:
      value:
        game: tapas
        seats:
        - me
        - bot:random
        clock:
          seconds_per_prompt: 60
    TableView.bambam:
      value:
        id: x4kq7mzt2hbw6rdc
        game: bambam
        status: playing
        version: 1
        seats:
        - seat: 0
          player: p3vn5yfa7jsg2ule
          name: Ana
          bot: null
          outside_bot: false
          presence: present
          reserved_for: null
        - seat: 1
          player: null
          name: Random bot 2
          bot: random
          outside_bot: false
          presence: present
          reserved_for: null
        you: 0
        waiting_for:
        - 0
        deadline: null
        result: null
        options:
          card_set: stand-in
          first_seat: 0
          modules:
          - characters
          - items
          - guguk
          character_choice: random
          wrong_dish: casual
        clock: null
        private: false
        creator: p3vn5yfa7jsg2ule
        tournament: null
        created_at: '2027-01-15T08:00:00.000Z'
        updated_at: '2027-01-15T08:00:00.000Z'
        expires_at: null
        rated: true
        auto_pass: false
        prompt:
          id: '1'
          kind: turn
          actions:
          - type: collect
            from: deck
            text: Take the deck's top card
          - type: collect
            from: row
            card: U3
            text: Take mushroom 3 from the row
          - type: collect
            from: row
            card: U1
            text: Take mushroom 1 from the row
          - type: collect
            from: row
            card: U2
            text: Take mushroom 2 from the row
          - type: collect
            from: row
            card: M2
            text: Take meat 2 from the row
          - type: collect
            from: row
            card: C2
            text: Take cheese 2 from the row
          - type: use_item
            item: cook_book
            text: Use the Cook book to take a private recipe
        view:
          modules:
          - characters
          - items
          - guguk
          seats:
          - seat: 0
            character: cindy
            hand:
            - C5
            - M5
            - P1
            - P5
            hand_size: 4
            hand_limit: 6
            items:
            - cook_book
            - wagyu
            item_count: 2
            private_recipes:
            - id: 8
              name: Farmhouse Bake
              ingredients:
              - meat
              - potato
              - mushroom
              - cheese
              points: 6
              losers_draw: 2
            - id: 11
              name: Porcini Gnocchi
              ingredients:
              - potato
              - potato
              - mushroom
              - cheese
              points: 6
              losers_draw: 2
            - id: 18
              name: Autumn Casserole
              ingredients:
              - mushroom
              - mushroom
              - meat
              - potato
              - cheese
              points: 8
              losers_draw: 3
            private_recipe_count: 3
            recipes: []
            guguks: 0
            score: 4
          - seat: 1
            character: sig_coro
            hand: null
            hand_size: 4
            hand_limit: 8
            items: null
            item_count: 2
            private_recipes: null
            private_recipe_count: 0
            recipes: []
            guguks: 0
            score: 4
          first_seat: 0
          active: 0
          turn: 1
          round: 1
          picks_left: 2
          question: null
          waiting: []
          row:
          - U3
          - U1
          - U2
          - M2
          - C2
          deck_size: 59
          deck_top: null
          discards: []
          recipe_row:
          - id: 23
            name: Three-Cheese Dauphinoise
            ingredients:
            - cheese
            - cheese
            - cheese
            - potato
            - potato
            points: 10
            losers_draw: 3
          - id: 13
            name: Tartiflette
            ingredients:
            - cheese
            - cheese
            - meat
            - potato
            points: 6
            losers_draw: 2
          - id: 0
            name: Cottage Pie
            ingredients:
            - meat
            - potato
            - cheese
            points: 4
            losers_draw: 1
          - id: 15
            name: Forager's Pierogi
            ingredients:
            - potato
            - potato
            - mushroom
            - mushroom
            points: 7
            losers_draw: 2
          - id: 1
            name: Hunter's Hash
            ingredients:
            - meat
            - potato
            - mushroom
            points: 4
            losers_draw: 1
          recipe_deck_size: 16
          item_deck_size: 20
          used_items: []
          spare_characters:
          - bambam
          - pikpok
          - rangga
          - turtul
          - mr_fox
          guguk_slot: 4
          spare_guguks: 7
          cooking: null
          last_cooking: null
          theft: null
          last_claim_turn: 0
          ending: null
          last_turns: []
          over: false
        invite: null
        commitment: 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925
        receipt: 23a84b0c162e3c7e78bf714e50b2dcd52e5419d3402e8f2c574cc125b4b47ce6
        deal:
          pledges:
          - null
          - null
          awaiting: []
          until: null
        protected_seats: []
        orders: []
    TableView.tapas:
      value:
        id: x4kq7mzt2hbw6rdc
        game: tapas
        status: playing
        version: 1
        seats:
        - seat: 0
          player: p3vn5yfa7jsg2ule
          name: Ana
          bot: null
          outside_bot: false
          presence: present
          reserved_for: null
        - seat: 1
          player: null
          name: Random bot 2
          bot: random
          outside_bot: false
          presence: present
          reserved_for: null
        you: 0
        waiting_for:
        - 0
        deadline: null
        result: null
        options:
          card_set: stand-in
          first_seat: 0
          lucky_cards: true
        clock: null
        private: false
        creator: p3vn5yfa7jsg2ule
        tournament: null
        created_at: '2027-01-15T08:00:00.000Z'
        updated_at: '2027-01-15T08:00:00.000Z'
        expires_at: null
        rated: true
        auto_pass: false
        prompt:
          id: '1'
          kind: turn
          actions:
          - type: place
            card: bread
            onto: []
            text: Start a tapa with bread
          - type: discard
            cards:
            - bread
            text: Discard bread
          - type: discard
            cards:
            - potato
            text: Discard potato
          - type: discard
            cards:
            - tomato
            text: Discard tomato
          - type: discard
            cards:
            - bread
            - potato
            text: Discard bread and potato
          - type: discard
            cards:
            - bread
            - tomato
            text: Discard bread and tomato
          - type: discard
            cards:
            - potato
            - tomato
            text: Discard potato and tomato
          - type: discard
            cards:
            - bread
            - potato
            - tomato
            text: Discard bread, potato and tomato
          - type: approach
            opponent: 1
            text: Offer Random bot 2 a trade
        view:
          turn: 0
          turns: 1
          step: turn
          seats:
          - hand:
            - bread
            - potato
            - tomato
            hand_size: 3
            tapas: []
            served: []
            has_lucky: false
            lucky: null
          - hand: null
            hand_size: 3
            tapas: []
            served: []
            has_lucky: false
            lucky: null
          customers:
          - id: 9
            name: The poet
            cannot_take:
            - gluten
            - tomato
            off_limits:
            - bread
            - tomato
          - id: 4
            name: The gardener
            cannot_take:
            - tomato
            off_limits:
            - tomato
          menu:
          - name: Ham toast
            cards:
            - bread
            - ham
            - tomato
            takers: []
          - name: Onion melt
            cards:
            - bread
            - cheese
            - onion
            takers:
            - 4
          - name: Harbour pintxo
            cards:
            - bread
            - anchovy
            - pepper
            takers:
            - 4
          - name: Prawn melt
            cards:
            - bread
            - cheese
            - prawn
            takers:
            - 4
          - name: Tortilla pintxo
            cards:
            - bread
            - egg
            - onion
            - potato
            takers:
            - 4
          - name: Serranito
            cards:
            - bread
            - ham
            - pepper
            - tomato
            takers: []
          - name: Anchovy coca
            cards:
            - bread
            - anchovy
            - cheese
            - tomato
            takers: []
          - name: Patatas bravas
            cards:
            - casserole
            - potato
            - tomato
            takers: []
          - name: Sizzling prawns
            cards:
            - casserole
            - pepper
            - prawn
            takers:
            - 9
            - 4
          - name: Baked cheese
            cards:
            - casserole
            - cheese
            - tomato
            takers: []
          - name: Onion scramble
            cards:
            - casserole
            - egg
            - onion
            takers:
            - 9
            - 4
          - name: Huevos rotos
            cards:
            - casserole
            - egg
            - ham
            - potato
            takers:
            - 9
            - 4
          - name: Pisto
            cards:
            - casserole
            - onion
            - pepper
            - tomato
            takers: []
          - name: Ensaladilla
            cards:
            - casserole
            - anchovy
            - egg
            - potato
            - prawn
            takers:
            - 9
            - 4
          ingredients:
          - id: bread
            name: bread
            base: true
            contains:
            - gluten
          - id: casserole
            name: casserole
            base: true
            contains: []
          - id: tomato
            name: tomato
            base: false
            contains: []
          - id: cheese
            name: cheese
            base: false
            contains:
            - lactose
          - id: onion
            name: onion
            base: false
            contains: []
          - id: potato
            name: potato
            base: false
            contains: []
          - id: egg
            name: egg
            base: false
            contains: []
          - id: ham
            name: ham
            base: false
            contains:
            - pork
          - id: pepper
            name: pepper
            base: false
            contains: []
          - id: prawn
            name: prawn
            base: false
            contains:
            - shellfish
          - id: anchovy
            name: anchovy
            base: false
            contains:
            - fish
          deck: 74
          customer_deck: 18
          lucky_deck: 19
          lucky_played: []
          last_lucky: null
          just_placed: []
          trade: null
          approached: []
          extra_turn: false
          idle_turns_left: 39
          lucky_waits: false
          intolerance_names:
            egg: egg
            fish: fish
            gluten: gluten
            lactose: lactose
            onion: onion
            pepper: pepper
            pork: pork
            shellfish: shellfish
            tomato: tomato
        invite: null
        commitment: 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925
        receipt: 649c893d8c4a3b9e51c6276a8542d2de54a2cc338e77cff5baef3fb72256e911
        deal:
          pledges:
          - null
          - null
          awaiting: []
          until: null
        protected_seats: []
        orders: []
    EntryViewPage.bambam:
      value:
        items:
        - version: 1
          at: '2027-01-15T08:00:00.000Z'
          events:
          - type: game_started
            text: The game starts.
            minor: false
          - type: starter_chosen
            seat: 0
            text: Ana will go first.
            minor: false
          - type: ingredients_shuffled
            order: null
            text: The ingredient deck is shuffled.
            minor: false
          - type: row_filled
            cards:
            - U3
            - U1
            - U2
            - M2
            - C2
            text: The row gets mushroom 3, mushroom 1, mushroom 2, meat 2 and cheese 2.
            minor: false
          - type: recipes_shuffled
            order: null
            text: The recipe deck is shuffled.
            minor: false
          receipt: 23a84b0c162e3c7e78bf714e50b2dcd52e5419d3402e8f2c574cc125b4b47ce6
        next: null
    EntryViewPage.tapas:
      value:
        items:
        - version: 1
          at: '2027-01-15T08:00:00.000Z'
          events:
          - type: game_started
            text: The game starts.
            minor: false
          - type: deck_shuffled
            order: null
            text: The ingredients are shuffled.
            minor: true
          - type: customers_shuffled
            order: null
            text: The customers are shuffled.
            minor: true
          - type: lucky_shuffled
            order: null
            text: The lucky cards are shuffled.
            minor: true
          - type: cards_drawn
            seat: 0
            count: 3
            cards:
            - potato
            - bread
            - tomato
            text: Ana draws potato, bread and tomato.
            minor: true
          receipt: 649c893d8c4a3b9e51c6276a8542d2de54a2cc338e77cff5baef3fb72256e911
        next: null
    Answer.bambam:
      value:
        prompt: '1'
        action:
          type: collect
          from: deck
          text: Take the deck's top card
    Answer.tapas:
      value:
        prompt: '1'
        action:
          type: place
          card: bread
          onto: []
          text: Start a tapa with bread
    MatchWish.bambam:
      value:
        game: bambam
        seats: 2
        bots_after_seconds: 30
    MatchWish.tapas:
      value:
        game: tapas
        seats: 2
        bots_after_seconds: 30
    NewTournament.bambam:
      value:
        name: Club night
        game: bambam
        rounds: 4
        top_cut: 4
    NewTournament.tapas:
      value:
        name: Club night
        game: tapas
        rounds: 4
        top_cut: 4
    bad_request:
      summary: The request cannot be read
      value:
        type: /docs#bad_request
        title: The request cannot be read
        status: 400
        code: bad_request
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    malformed_http:
      summary: The request is not valid HTTP
      value:
        type: /docs#malformed_http
        title: The request is not valid HTTP
        status: 400
        code: malformed_http
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    malformed_json:
      summary: The body is not JSON
      value:
        type: /docs#malformed_json
        title: The body is not JSON
        status: 400
        code: malformed_json
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    unauthorized:
      summary: The request needs a valid token
      value:
        type: /docs#unauthorized
        title: The request needs a valid token
        status: 401
        code: unauthorized
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    bad_claim_code:
      summary: That is not one of the tournament's claim codes
      value:
        type: /docs#bad_claim_code
        title: That is not one of the tournament's claim codes
        status: 403
        code: bad_claim_code
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    bad_sign_in_code:
      summary: The sign-in code does not work
      value:
        type: /docs#bad_sign_in_code
        title: The sign-in code does not work
        status: 403
        code: bad_sign_in_code
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    banned:
      summary: The operator has banned the player
      value:
        type: /docs#banned
        title: The operator has banned the player
        status: 403
        code: banned
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    disqualified:
      summary: The entrant is disqualified
      value:
        type: /docs#disqualified
        title: The entrant is disqualified
        status: 403
        code: disqualified
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    foreign_origin:
      summary: Pages of this origin may not open a socket
      value:
        type: /docs#foreign_origin
        title: Pages of this origin may not open a socket
        status: 403
        code: foreign_origin
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    name_locked:
      summary: The operator has locked the player's name
      value:
        type: /docs#name_locked
        title: The operator has locked the player's name
        status: 403
        code: name_locked
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    no_seat_kept:
      summary: No seat at this table is kept for the caller
      value:
        type: /docs#no_seat_kept
        title: No seat at this table is kept for the caller
        status: 403
        code: no_seat_kept
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    not_at_table:
      summary: Only the table's own entrants and the officials may report its result
      value:
        type: /docs#not_at_table
        title: Only the table's own entrants and the officials may report its result
        status: 403
        code: not_at_table
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    not_creator:
      summary: Only the table's creator may do this
      value:
        type: /docs#not_creator
        title: Only the table's creator may do this
        status: 403
        code: not_creator
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    not_entrant:
      summary: Only an entrant may do this
      value:
        type: /docs#not_entrant
        title: Only an entrant may do this
        status: 403
        code: not_entrant
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    not_host:
      summary: Only the tournament's host may do this
      value:
        type: /docs#not_host
        title: Only the tournament's host may do this
        status: 403
        code: not_host
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    not_invited:
      summary: The tournament is by invitation
      value:
        type: /docs#not_invited
        title: The tournament is by invitation
        status: 403
        code: not_invited
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    not_league_host:
      summary: Only the league's host may do this
      value:
        type: /docs#not_league_host
        title: Only the league's host may do this
        status: 403
        code: not_league_host
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    not_official:
      summary: Only the tournament's host or one of its judges may do this
      value:
        type: /docs#not_official
        title: Only the tournament's host or one of its judges may do this
        status: 403
        code: not_official
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    not_operator:
      summary: Only the operator's key may do this
      value:
        type: /docs#not_operator
        title: Only the operator's key may do this
        status: 403
        code: not_operator
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    not_seated:
      summary: The caller has no seat at this table
      value:
        type: /docs#not_seated
        title: The caller has no seat at this table
        status: 403
        code: not_seated
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    not_your_name:
      summary: The entrant is a player who chooses their own name
      value:
        type: /docs#not_your_name
        title: The entrant is a player who chooses their own name
        status: 403
        code: not_your_name
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    not_your_prompt:
      summary: The prompt is another seat's
      value:
        type: /docs#not_your_prompt
        title: The prompt is another seat's
        status: 403
        code: not_your_prompt
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    private_table:
      summary: The table is private
      value:
        type: /docs#private_table
        title: The table is private
        status: 403
        code: private_table
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    removed_from_table:
      summary: The table's creator has removed the caller
      value:
        type: /docs#removed_from_table
        title: The table's creator has removed the caller
        status: 403
        code: removed_from_table
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    sign_up_closed:
      summary: This service's players are made by its operator
      value:
        type: /docs#sign_up_closed
        title: This service's players are made by its operator
        status: 403
        code: sign_up_closed
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    no_such_guest:
      summary: That player is not a guest at this table
      value:
        type: /docs#no_such_guest
        title: That player is not a guest at this table
        status: 404
        code: no_such_guest
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    not_found:
      summary: There is no such thing
      value:
        type: /docs#not_found
        title: There is no such thing
        status: 404
        code: not_found
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    wrong_method:
      summary: The route does not take this method
      value:
        type: /docs#wrong_method
        title: The route does not take this method
        status: 405
        code: wrong_method
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    request_timeout:
      summary: The request took too long to arrive
      value:
        type: /docs#request_timeout
        title: The request took too long to arrive
        status: 408
        code: request_timeout
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    already_claimed:
      summary: The claim code has been used
      value:
        type: /docs#already_claimed
        title: The claim code has been used
        status: 409
        code: already_claimed
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    already_entered:
      summary: The caller is another entrant of this tournament
      value:
        type: /docs#already_entered
        title: The caller is another entrant of this tournament
        status: 409
        code: already_entered
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    already_resigned:
      summary: The caller has resigned
      value:
        type: /docs#already_resigned
        title: The caller has resigned
        status: 409
        code: already_resigned
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    already_signed_up:
      summary: The key has made a player, whose token cannot be given again
      value:
        type: /docs#already_signed_up
        title: The key has made a player, whose token cannot be given again
        status: 409
        code: already_signed_up
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    entrant_banned:
      summary: The entrant's player is banned
      value:
        type: /docs#entrant_banned
        title: The entrant's player is banned
        status: 409
        code: entrant_banned
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    entries_closed:
      summary: The tournament takes no more entrants
      value:
        type: /docs#entries_closed
        title: The tournament takes no more entrants
        status: 409
        code: entries_closed
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    game_not_installed:
      summary: The table's game is not installed
      value:
        type: /docs#game_not_installed
        title: The table's game is not installed
        status: 409
        code: game_not_installed
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    key_in_use:
      summary: A key cannot revoke itself
      value:
        type: /docs#key_in_use
        title: A key cannot revoke itself
        status: 409
        code: key_in_use
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    key_was_revoked:
      summary: That key has been revoked, and cannot be added again
      value:
        type: /docs#key_was_revoked
        title: That key has been revoked, and cannot be added again
        status: 409
        code: key_was_revoked
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    league_limit:
      summary: The league has as many of these as one may
      value:
        type: /docs#league_limit
        title: The league has as many of these as one may
        status: 409
        code: league_limit
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    name_entered:
      summary: An entrant has that name already, and may be another person
      value:
        type: /docs#name_entered
        title: An entrant has that name already, and may be another person
        status: 409
        code: name_entered
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    no_replay:
      summary: The table cannot be played again
      value:
        type: /docs#no_replay
        title: The table cannot be played again
        status: 409
        code: no_replay
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    no_such_round:
      summary: That round is not the next to be played
      value:
        type: /docs#no_such_round
        title: That round is not the next to be played
        status: 409
        code: no_such_round
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    no_timer:
      summary: There is no round in play to time, or it has no timer
      value:
        type: /docs#no_timer
        title: There is no round in play to time, or it has no timer
        status: 409
        code: no_timer
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    no_winner:
      summary: A knockout table has no winner, so the next round cannot be paired
      value:
        type: /docs#no_winner
        title: A knockout table has no winner, so the next round cannot be paired
        status: 409
        code: no_winner
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    not_accepted:
      summary: The player has not accepted the host's invitation
      value:
        type: /docs#not_accepted
        title: The player has not accepted the host's invitation
        status: 409
        code: not_accepted
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    not_open:
      summary: The table is no longer waiting for players
      value:
        type: /docs#not_open
        title: The table is no longer waiting for players
        status: 409
        code: not_open
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    not_over:
      summary: The game is not over
      value:
        type: /docs#not_over
        title: The game is not over
        status: 409
        code: not_over
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    not_playing:
      summary: No game is in play at this table
      value:
        type: /docs#not_playing
        title: No game is in play at this table
        status: 409
        code: not_playing
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    on_roster:
      summary: The roster has an unclaimed row with the caller's name
      value:
        type: /docs#on_roster
        title: The roster has an unclaimed row with the caller's name
        status: 409
        code: on_roster
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    player_replaced:
      summary: The player was erased, and their user now has another
      value:
        type: /docs#player_replaced
        title: The player was erased, and their user now has another
        status: 409
        code: player_replaced
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    prompt_passed:
      summary: The prompt has had another answer
      value:
        type: /docs#prompt_passed
        title: The prompt has had another answer
        status: 409
        code: prompt_passed
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    result_settled:
      summary: An official has settled the table's result
      value:
        type: /docs#result_settled
        title: An official has settled the table's result
        status: 409
        code: result_settled
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    reveal_not_wanted:
      summary: The table is not waiting for reveals
      value:
        type: /docs#reveal_not_wanted
        title: The table is not waiting for reveals
        status: 409
        code: reveal_not_wanted
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    round_begun:
      summary: Someone has played in the round, so it cannot be taken back
      value:
        type: /docs#round_begun
        title: Someone has played in the round, so it cannot be taken back
        status: 409
        code: round_begun
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    seat_taken:
      summary: That seat is not open
      value:
        type: /docs#seat_taken
        title: That seat is not open
        status: 409
        code: seat_taken
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    setting_fixed:
      summary: Changing that setting now would rewrite what has been played
      value:
        type: /docs#setting_fixed
        title: Changing that setting now would rewrite what has been played
        status: 409
        code: setting_fixed
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    sign_in_code_spent:
      summary: The code that this key made no longer works
      value:
        type: /docs#sign_in_code_spent
        title: The code that this key made no longer works
        status: 409
        code: sign_in_code_spent
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    table_full:
      summary: No seat is left
      value:
        type: /docs#table_full
        title: No seat is left
        status: 409
        code: table_full
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    table_in_play:
      summary: A table that this depends on is still in play
      value:
        type: /docs#table_in_play
        title: A table that this depends on is still in play
        status: 409
        code: table_in_play
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    token_was_revoked:
      summary: The token that this key made has since been revoked
      value:
        type: /docs#token_was_revoked
        title: The token that this key made has since been revoked
        status: 409
        code: token_was_revoked
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    too_few_entrants:
      summary: The entrants do not fill one table
      value:
        type: /docs#too_few_entrants
        title: The entrants do not fill one table
        status: 409
        code: too_few_entrants
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    too_long_to_review:
      summary: The game is too long for the service to review
      value:
        type: /docs#too_long_to_review
        title: The game is too long for the service to review
        status: 409
        code: too_long_to_review
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    too_many_invitations:
      summary: The guest has too many invitations to answer
      value:
        type: /docs#too_many_invitations
        title: The guest has too many invitations to answer
        status: 409
        code: too_many_invitations
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    too_many_keys:
      summary: The operator has as many keys as one may
      value:
        type: /docs#too_many_keys
        title: The operator has as many keys as one may
        status: 409
        code: too_many_keys
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    too_many_orders:
      summary: The seat has changed its standing orders as often as one may
      value:
        type: /docs#too_many_orders
        title: The seat has changed its standing orders as often as one may
        status: 409
        code: too_many_orders
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    too_many_tables:
      summary: The caller is at as many unfinished tables as one may be
      value:
        type: /docs#too_many_tables
        title: The caller is at as many unfinished tables as one may be
        status: 409
        code: too_many_tables
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    too_many_tokens:
      summary: The player has as many tokens as one may
      value:
        type: /docs#too_many_tokens
        title: The player has as many tokens as one may
        status: 409
        code: too_many_tokens
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    too_many_webhooks:
      summary: The service has as many webhooks as it may
      value:
        type: /docs#too_many_webhooks
        title: The service has as many webhooks as it may
        status: 409
        code: too_many_webhooks
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    tournament_full:
      summary: The tournament has reached its cap
      value:
        type: /docs#tournament_full
        title: The tournament has reached its cap
        status: 409
        code: tournament_full
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    tournament_limit:
      summary: The tournament has as many of these as one may
      value:
        type: /docs#tournament_limit
        title: The tournament has as many of these as one may
        status: 409
        code: tournament_limit
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    tournament_not_over:
      summary: The tournament has not finished
      value:
        type: /docs#tournament_not_over
        title: The tournament has not finished
        status: 409
        code: tournament_not_over
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    tournament_over:
      summary: The tournament has finished
      value:
        type: /docs#tournament_over
        title: The tournament has finished
        status: 409
        code: tournament_over
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    unknown_prompt:
      summary: The table has not asked that prompt
      value:
        type: /docs#unknown_prompt
        title: The table has not asked that prompt
        status: 409
        code: unknown_prompt
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    wrong_play:
      summary: That is only for a tournament online, or only for one in person
      value:
        type: /docs#wrong_play
        title: That is only for a tournament online, or only for one in person
        status: 409
        code: wrong_play
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    body_too_large:
      summary: The body is over the route's limit
      value:
        type: /docs#body_too_large
        title: The body is over the route's limit
        status: 413
        code: body_too_large
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    url_too_long:
      summary: The URL is over the limit
      value:
        type: /docs#url_too_long
        title: The URL is over the limit
        status: 414
        code: url_too_long
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    bad_roster:
      summary: The roster cannot be read in just one way
      value:
        type: /docs#bad_roster
        title: The roster cannot be read in just one way
        status: 422
        code: bad_roster
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    idempotency_key_reused:
      summary: The idempotency key was already used for another request
      value:
        type: /docs#idempotency_key_reused
        title: The idempotency key was already used for another request
        status: 422
        code: idempotency_key_reused
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    illegal_action:
      summary: The action breaks a rule of the game
      value:
        type: /docs#illegal_action
        title: The action breaks a rule of the game
        status: 422
        code: illegal_action
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
        rule: unspecified
    invalid_entrants:
      summary: The ruling does not fit these entrants
      value:
        type: /docs#invalid_entrants
        title: The ruling does not fit these entrants
        status: 422
        code: invalid_entrants
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    invalid_league:
      summary: That does not fit the league
      value:
        type: /docs#invalid_league
        title: That does not fit the league
        status: 422
        code: invalid_league
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    invalid_name:
      summary: That cannot be a name
      value:
        type: /docs#invalid_name
        title: That cannot be a name
        status: 422
        code: invalid_name
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    invalid_plan:
      summary: The game, format and table sizes do not make a tournament
      value:
        type: /docs#invalid_plan
        title: The game, format and table sizes do not make a tournament
        status: 422
        code: invalid_plan
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    invalid_request:
      summary: A field is missing, unknown or of the wrong type
      value:
        type: /docs#invalid_request
        title: A field is missing, unknown or of the wrong type
        status: 422
        code: invalid_request
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    invalid_result:
      summary: The result does not fit the table
      value:
        type: /docs#invalid_result
        title: The result does not fit the table
        status: 422
        code: invalid_result
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    invalid_setup:
      summary: The game, options and seats do not make a table
      value:
        type: /docs#invalid_setup
        title: The game, options and seats do not make a table
        status: 422
        code: invalid_setup
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    invalid_url:
      summary: That cannot be a webhook's URL
      value:
        type: /docs#invalid_url
        title: That cannot be a webhook's URL
        status: 422
        code: invalid_url
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    no_such_seat:
      summary: The table has no such seat
      value:
        type: /docs#no_such_seat
        title: The table has no such seat
        status: 422
        code: no_such_seat
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    nothing_to_find:
      summary: The search names neither a user id nor a name
      value:
        type: /docs#nothing_to_find
        title: The search names neither a user id nor a name
        status: 422
        code: nothing_to_find
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    pledge_reused:
      summary: A pledge serves for one deal only
      value:
        type: /docs#pledge_reused
        title: A pledge serves for one deal only
        status: 422
        code: pledge_reused
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    unknown_order:
      summary: The game has no such standing order
      value:
        type: /docs#unknown_order
        title: The game has no such standing order
        status: 422
        code: unknown_order
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    wrong_entropy:
      summary: The entropy does not match the seat's pledge
      value:
        type: /docs#wrong_entropy
        title: The entropy does not match the seat's pledge
        status: 422
        code: wrong_entropy
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    upgrade_required:
      summary: The route is a WebSocket
      value:
        type: /docs#upgrade_required
        title: The route is a WebSocket
        status: 426
        code: upgrade_required
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    rate_limited:
      summary: The caller has sent too many requests
      value:
        type: /docs#rate_limited
        title: The caller has sent too many requests
        status: 429
        code: rate_limited
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    too_many_streams:
      summary: The caller has too many streams and long polls open
      value:
        type: /docs#too_many_streams
        title: The caller has too many streams and long polls open
        status: 429
        code: too_many_streams
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    headers_too_large:
      summary: The headers are over the limit
      value:
        type: /docs#headers_too_large
        title: The headers are over the limit
        status: 431
        code: headers_too_large
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    internal_error:
      summary: The service failed
      value:
        type: /docs#internal_error
        title: The service failed
        status: 500
        code: internal_error
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
    unavailable:
      summary: The service cannot answer now. The request is safe to send again
      value:
        type: /docs#unavailable
        title: The service cannot answer now. The request is safe to send again
        status: 503
        code: unavailable
        detail: The cause, and what would be right.
        request_id: 5f0c9a7e21d4b3866e1f02ab
