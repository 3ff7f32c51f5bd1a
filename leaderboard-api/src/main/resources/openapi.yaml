# DescriptionTest holds this file to the controllers. Schemas state defaults in words and never with `default`, because
# a generated client would send them, and so turn a patch of one setting into a reset of the others.
openapi: 3.0.3
info:
  title: Leaderboard
  version: 1.0.0
  license: {name: Apache-2.0}
  description: |
    Record scores and read exact rankings. Create a board, submit scores to it, and read any of its periods. A period
    that has ended moves to the archive and answers the same reads. The examples work in order from the top of the page,
    if you leave deleting the board until last.

    * **Keys.** Send `Authorization: Bearer KEY`. Each operation names the lowest role that may call it: `read`, then
      `write`, then `admin`. A key with board patterns reaches only those boards, also in lists and events.
    * **Scores** are exact decimals of up to 19 digits. Parse them as decimals and never as doubles. A request may put
      a score in a string. Swagger UI runs on doubles, and may show a score of over 15 digits rounded.
    * **Times** are RFC 3339 with an offset, kept to the microsecond. Replies use UTC. **Durations** are ISO 8601.
    * **Requests are strict.** An unknown or repeated field or query parameter is a 400, and so is a body on a call
      that takes none. A `null` field counts as absent. A body may be sent with `Content-Encoding: gzip`. A JSON body may take 1 MiB, and a batch 32 MiB.
    * **Errors** are `application/problem+json`. Branch on `code`; the `ErrorCode` schema explains each one. After a
      503 nothing was applied. After a 504, send the same request again with the same `id`.
servers:
  - url: /
security:
  - key: []
tags:
  - {name: Boards, description: Definitions and upkeep}
  - {name: Scores, description: Recording results}
  - {name: Rankings, description: Reading live and archived periods}
  - {name: Periods, description: The end of a period}
  - {name: Players, description: Profiles and moderation}
  - {name: Files, description: Import and export}
  - {name: Corrections, description: Explaining and undoing scores}
  - {name: Games, description: A player across the boards of a game}
  - {name: Access, description: Keys and the audit trail}

paths:
  /v1/boards:
    get:
      operationId: listBoards
      tags: [Boards]
      summary: List boards
      description: Needs the `read` role. Boards come in order of id.
      parameters:
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/cursor'
      responses:
        '200':
          description: A page of definitions
          content: {application/json: {schema: {$ref: '#/components/schemas/BoardList'}}}
        default: {$ref: '#/components/responses/Other'}

  /v1/boards/{board}:
    parameters:
      - $ref: '#/components/parameters/board'
    put:
      operationId: putBoard
      tags: [Boards]
      summary: Create a board
      description: >-
        Needs the `admin` role. Safe to repeat, for example at every deployment. If the board exists with other
        settings, the 409 names them. With `apply` it is changed to this definition instead, under the rules of a patch.
      parameters:
        - name: apply
          in: query
          description: Make an existing board exactly this definition
          schema: {type: boolean}
        - name: dryRun
          in: query
          description: With `apply`, change nothing, and answer `{"changes"}` with the `setting`, `from` and `to` of each
          schema: {type: boolean}
        - name: force
          in: query
          description: With `apply`, as for a patch
          schema: {type: boolean}
        - name: ended
          in: query
          description: With `apply`, as for a patch
          schema: {type: boolean}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Board'}
            examples:
              defaults:
                summary: Points that add up, by day, week, month and for all time
                value: {}
              prizes:
                summary: Monthly prizes, paid after a day's review
                value:
                  timeZone: Europe/Paris
                  cadences:
                    monthly:
                      reviewWindow: P1D
                      rewards: [{name: podium, toRank: 3}, {name: elite, topPercent: 1}]
              laps:
                summary: The fastest lap wins, and fewer penalties break a tie
                value: {order: asc, operator: best, decimals: 3, subscores: [{name: penalties, order: asc}]}
              seasons:
                summary: Seasons with their own dates
                value:
                  cadences:
                    season:
                      seasons: [{name: spring, from: '2027-03-01T00:00:00Z', to: '2027-06-01T00:00:00Z'}]
      responses:
        '200':
          description: It existed with the same settings
          content: {application/json: {schema: {$ref: '#/components/schemas/Board'}}}
        '201':
          description: Created. The definition has its defaults filled in
          content: {application/json: {schema: {$ref: '#/components/schemas/Board'}}}
        '409': {$ref: '#/components/responses/Conflict'}
        default: {$ref: '#/components/responses/Other'}
    get:
      operationId: getBoard
      tags: [Boards]
      summary: Read a definition
      description: Needs the `read` role.
      responses:
        '200':
          description: The definition
          content: {application/json: {schema: {$ref: '#/components/schemas/Board'}}}
        '404': {$ref: '#/components/responses/NotFound'}
        default: {$ref: '#/components/responses/Other'}
    patch:
      operationId: patchBoard
      tags: [Boards]
      summary: Change settings
      description: >-
        Needs the `admin` role. The body is a JSON merge patch, so here `null` removes a setting or a cadence. It is a
        409 to change a fixed setting, to remove a cadence or season that holds entries, to move such a season other
        than by giving an open one another future end, or to give new dates to a season's name that has been sealed.
        A new `keep` also applies to the periods that are archived already. New `rewards` hold for the periods that
        have not ended.
      parameters:
        - name: ended
          in: query
          description: The `rewards` that the patch names also reach the periods that have ended and are not sealed
          schema: {type: boolean}
        - name: force
          in: query
          description: Allows a `keep` so short that it deletes an archived period at once
          schema: {type: boolean}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Board'}
            example:
              lateWindow: PT5M
              groups: {region: {totals: true}}
              cadences: {weekly: {league: {tiers: [bronze, silver, gold], size: 30, promote: 7, demote: 5}}}
      responses:
        '200':
          description: The new definition, which now holds on every instance
          content: {application/json: {schema: {$ref: '#/components/schemas/Board'}}}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        default: {$ref: '#/components/responses/Other'}
    delete:
      operationId: deleteBoard
      tags: [Boards]
      summary: Delete a board
      description: Needs the `admin` role. A later board with the same id starts empty.
      parameters:
        - name: force
          in: query
          description: Needed when the board has entries, live or archived. They are deleted with it
          schema: {type: boolean}
          example: true
      responses:
        '204': {description: Deleted}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        default: {$ref: '#/components/responses/Other'}

  /v1/boards/{board}/stats:
    parameters:
      - $ref: '#/components/parameters/board'
    get:
      operationId: stats
      tags: [Boards]
      summary: Measure the shards
      description: Needs the `admin` role. Covers the live periods that hold entries, newest first. A page has at most 10,000 shards.
      parameters:
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/cursor'
      responses:
        '200':
          description: Members and bytes, by period and shard
          content: {application/json: {schema: {$ref: '#/components/schemas/Stats'}}}
        '404': {$ref: '#/components/responses/NotFound'}
        default: {$ref: '#/components/responses/Other'}

  /v1/boards/{board}/trim:
    parameters:
      - $ref: '#/components/parameters/board'
    post:
      operationId: trim
      tags: [Boards]
      summary: Trim now
      description: >-
        Needs the `admin` role. Applies `maxRanked` and `dropZeroScores` without waiting for the job, and answers when
        that is done. Sealed periods are left alone.
      responses:
        '200':
          description: The periods after trimming
          content: {application/json: {schema: {$ref: '#/components/schemas/Trimmed'}}}
        '404': {$ref: '#/components/responses/NotFound'}
        default: {$ref: '#/components/responses/Other'}

  /v1/boards/{board}/snapshot:
    parameters:
      - $ref: '#/components/parameters/board'
    post:
      operationId: takeSnapshot
      tags: [Boards]
      summary: Take a snapshot now
      description: >-
        Needs the `admin` role. Copies the live periods to MySQL, and answers when that is done. `movement` and the SQL
        view `live_standings` go by it from then on.
      responses:
        '200':
          description: The snapshot has been stored
          content: {application/json: {schema: {$ref: '#/components/schemas/Snapshot'}}}
        '404': {$ref: '#/components/responses/NotFound'}
        default: {$ref: '#/components/responses/Other'}

  /v1/boards/{board}/verify:
    parameters:
      - $ref: '#/components/parameters/board'
    post:
      operationId: verifyBoard
      tags: [Boards]
      summary: Compare Redis with the snapshot and the journal
      description: >-
        Needs the `admin` role. Changes nothing, and can run while scores arrive. It is a 409 for a board that has no
        snapshot yet.
      responses:
        '200':
          description: What was compared
          content: {application/json: {schema: {$ref: '#/components/schemas/Verification'}}}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        default: {$ref: '#/components/responses/Other'}

  /v1/boards/{board}/accept-loss:
    parameters:
      - $ref: '#/components/parameters/board'
    post:
      operationId: acceptLoss
      tags: [Boards]
      summary: Bring a board back after a loss
      description: >-
        Needs the `admin` role. A board that has lost data answers 503 `data-lost` and seals nothing. If it has a
        snapshot, the service rebuilds it without being asked, and this call waits for that. If it has none, this call
        reopens it with what Redis has left, and marks its live periods as `incomplete`.
      parameters:
        - name: force
          in: query
          description: Go on with what Redis has left, even if the board could be rebuilt
          schema: {type: boolean}
      responses:
        '204': {description: The board works again}
        '404': {$ref: '#/components/responses/NotFound'}
        default: {$ref: '#/components/responses/Other'}

  /v1/boards/{board}/scores:
    parameters:
      - $ref: '#/components/parameters/board'
    post:
      operationId: submit
      tags: [Scores]
      summary: Submit a score
      description: >-
        Needs the `write` role. `at` picks one period of each cadence, and all are written in one atomic step. When
        all of them have closed, expect a 409 `period-closed`. Give it an `id`, and sending it twice counts once.
      parameters:
        - $ref: '#/components/parameters/rank'
        - name: Idempotency-Key
          in: header
          description: Another way to send `id`. If both are sent, they must be equal
          schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Submission'}
            examples:
              plain:
                summary: Safe to retry
                value: {player: ada, score: 40, id: round-17}
              detailed:
                summary: A personal best, with a replay and a nickname
                value: {player: ada, score: 310, operator: best, metadata: {replay: r-77}, profile: {nickname: Ada}}
      responses:
        '200':
          description: At least one period took it, or its `id` was known
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Receipt'}
              example:
                player: ada
                duplicate: false
                periods:
                  - {period: 'yearly:2026', status: applied, score: 340, previousScore: 300}
                  - {period: 'daily:2026-11-03', status: applied, score: 40}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/OutOfRange'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        '504': {$ref: '#/components/responses/OutcomeUnknown'}
        default: {$ref: '#/components/responses/Other'}

  /v1/scores:
    post:
      operationId: submitBatch
      tags: [Scores]
      summary: Submit many scores
      description: >-
        Needs the `write` role. The items may be for different boards. Each succeeds or fails alone, so check `failed`
        even when the status is 200.
      parameters:
        - $ref: '#/components/parameters/rank'
        - name: Idempotency-Key
          in: header
          description: Each item with no `id` gets one made of this key and its place in the list
          schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Batch'}
            example:
              submissions:
                - {board: arena, player: ada, score: 40, id: match-8813}
                - {board: arena, player: lin, score: 15, id: match-8813, groups: {region: eu}}
      responses:
        '200':
          description: One result for each item, in the same order
          content: {application/json: {schema: {$ref: '#/components/schemas/BatchReceipt'}}}
        '413': {$ref: '#/components/responses/TooLarge'}
        default: {$ref: '#/components/responses/Other'}

  /v1/boards/{board}/periods/{period}/entries:
    parameters:
      - $ref: '#/components/parameters/board'
      - $ref: '#/components/parameters/period'
    get:
      operationId: entries
      tags: [Rankings]
      summary: Read a page of the ranking
      description: >-
        Needs the `read` role. A page is in order and lists nobody twice. Filters narrow the list, and ranks stay those
        of the whole period. A cursor keeps its period and filters, and neither repeats nor skips a player whose entry
        has not changed.
      parameters:
        - name: offset
          in: query
          description: How many entries of the filtered list to skip. Default 0. Not together with `cursor`
          schema: {type: integer, format: int64, minimum: 0}
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/cursor'
        - {name: minScore, in: query, description: Only scores at or above this, schema: {type: number}}
        - {name: maxScore, in: query, description: Only scores at or below this, schema: {type: number}}
        - {name: reward, in: query, description: Only the winners of this reward, schema: {type: string}}
        - $ref: '#/components/parameters/ranking'
        - $ref: '#/components/parameters/include'
        - $ref: '#/components/parameters/viewer'
        - name: If-None-Match
          in: header
          description: The `ETag` of a first page that the caller holds
          schema: {type: string}
        - $ref: '#/components/parameters/group'
      responses:
        '200':
          description: The page, which is empty past the end
          headers:
            ETag: {description: On a first page only, schema: {type: string}}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Page'}
              example:
                period: 'monthly:2026-10'
                state: open
                startsAt: '2026-10-01T00:00:00Z'
                endsAt: '2026-11-01T00:00:00Z'
                total: 2
                ranked: 2
                entries:
                  - {rank: 1, player: lin, score: 310, tieTime: '2026-10-09T18:30:00Z', reward: gold}
                  - {rank: 2, player: ada, score: 125, tieTime: '2026-10-10T06:15:00Z', reward: gold}
        '304': {description: The first page still has that `ETag`}
        '404': {$ref: '#/components/responses/NotFound'}
        '410': {$ref: '#/components/responses/Expired'}
        '429': {$ref: '#/components/responses/RateLimited'}
        default: {$ref: '#/components/responses/Other'}

  /v1/boards/{board}/periods/{period}/players/{player}:
    parameters:
      - $ref: '#/components/parameters/board'
      - $ref: '#/components/parameters/period'
      - $ref: '#/components/parameters/player'
    get:
      operationId: standing
      tags: [Rankings]
      summary: Read a player's rank and neighbours
      description: Needs the `read` role. A player with no entry in the period is a 404 `player-not-found`.
      parameters:
        - name: around
          in: query
          description: Adds `neighbours`, with this many entries on each side. At either end the window slides to stay full
          schema: {type: integer, minimum: 0, maximum: 100}
        - $ref: '#/components/parameters/ranking'
        - $ref: '#/components/parameters/include'
        - $ref: '#/components/parameters/viewer'
        - $ref: '#/components/parameters/group'
      responses:
        '200':
          description: The player's standing
          content: {application/json: {schema: {$ref: '#/components/schemas/Standing'}}}
        '404': {$ref: '#/components/responses/NotFound'}
        '410': {$ref: '#/components/responses/Expired'}
        '429': {$ref: '#/components/responses/RateLimited'}
        default: {$ref: '#/components/responses/Other'}

  /v1/boards/{board}/periods/{period}/lookup:
    parameters:
      - $ref: '#/components/parameters/board'
      - $ref: '#/components/parameters/period'
    post:
      operationId: lookup
      tags: [Rankings]
      summary: Rank a group of friends
      description: Needs the `read` role. It changes nothing.
      parameters:
        - $ref: '#/components/parameters/ranking'
        - $ref: '#/components/parameters/include'
        - $ref: '#/components/parameters/viewer'
        - $ref: '#/components/parameters/group'
        - name: ranks
          in: query
          description: With `false` the entries have only `rankInGroup`, and no `rank` or `reward`. Nothing is counted, so it is faster
          schema: {type: boolean}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Friends'}
            example: {players: [ada, lin, kai]}
      responses:
        '200':
          description: Their entries in order of rank, with trimmed players last
          content: {application/json: {schema: {$ref: '#/components/schemas/Group'}}}
        '404': {$ref: '#/components/responses/NotFound'}
        '410': {$ref: '#/components/responses/Expired'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '429': {$ref: '#/components/responses/RateLimited'}
        default: {$ref: '#/components/responses/Other'}

  /v1/boards/{board}/periods/{period}/entries/stream:
    parameters:
      - $ref: '#/components/parameters/board'
      - $ref: '#/components/parameters/period'
    get:
      operationId: streamEntries
      tags: [Rankings]
      summary: Follow the first page
      description: >-
        Needs the `read` role. Server-sent events named `page`, each with a `Page` as its data: the first page at once,
        and again when it has changed. An event named `problem` says why the stream is about to end. Connect again after
        any end, unless that problem has a 4xx status.
      parameters:
        - $ref: '#/components/parameters/limit'
        - name: every
          in: query
          description: Pages come at most this often, from `PT0.1S` to `PT1H`. Default `PT1S`
          schema: {type: string}
        - $ref: '#/components/parameters/ranking'
        - $ref: '#/components/parameters/include'
        - $ref: '#/components/parameters/viewer'
        - $ref: '#/components/parameters/group'
      responses:
        '200':
          description: The stream
          content: {text/event-stream: {schema: {type: string}}}
        '404': {$ref: '#/components/responses/NotFound'}
        '410': {$ref: '#/components/responses/Expired'}
        default: {$ref: '#/components/responses/Other'}

  /v1/boards/{board}/periods/{period}/rank:
    parameters:
      - $ref: '#/components/parameters/board'
      - $ref: '#/components/parameters/period'
    get:
      operationId: rankOfScore
      tags: [Rankings]
      summary: Find the rank that a score would have
      description: >-
        Needs the `read` role. That is one more than the number of players with a strictly better score, under either
        `ranking`.
      parameters:
        - {name: score, in: query, required: true, description: The score to place, schema: {type: number}, example: 120}
        - $ref: '#/components/parameters/ranking'
        - $ref: '#/components/parameters/viewer'
        - $ref: '#/components/parameters/group'
        - name: around
          in: query
          description: Also gives this many entries on each side of the score. Near an end, the other side gives more
          schema: {type: integer, minimum: 0, maximum: 100}
        - $ref: '#/components/parameters/include'
      responses:
        '200':
          description: The rank
          content: {application/json: {schema: {$ref: '#/components/schemas/ScoreRank'}}}
        '404': {$ref: '#/components/responses/NotFound'}
        '410': {$ref: '#/components/responses/Expired'}
        '429': {$ref: '#/components/responses/RateLimited'}
        default: {$ref: '#/components/responses/Other'}

  /v1/boards/{board}/periods/{period}/percentiles:
    parameters:
      - $ref: '#/components/parameters/board'
      - $ref: '#/components/parameters/period'
    get:
      operationId: percentiles
      tags: [Rankings]
      summary: Find the score needed for the top N percent
      description: Needs the `read` role. Each answer is the entry at rank ⌈total × top / 100⌉, under either `ranking`.
      parameters:
        - name: top
          in: query
          required: true
          explode: false
          description: Percentages above 0 and up to 100, with at most 6 decimals
          schema: {type: array, maxItems: 100, items: {type: number}}
          example: [1, 10, 50]
        - $ref: '#/components/parameters/ranking'
        - $ref: '#/components/parameters/viewer'
        - $ref: '#/components/parameters/group'
      responses:
        '200':
          description: The ranks and scores
          content: {application/json: {schema: {$ref: '#/components/schemas/Percentiles'}}}
        '404': {$ref: '#/components/responses/NotFound'}
        '410': {$ref: '#/components/responses/Expired'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '429': {$ref: '#/components/responses/RateLimited'}
        default: {$ref: '#/components/responses/Other'}

  /v1/boards/{board}/players/{player}:
    parameters:
      - $ref: '#/components/parameters/board'
      - $ref: '#/components/parameters/player'
    get:
      operationId: currentStandings
      tags: [Rankings]
      summary: Read a player's rank in each current period
      description: Needs the `read` role. Periods in which the player has no entry are left out.
      parameters:
        - $ref: '#/components/parameters/ranking'
        - $ref: '#/components/parameters/include'
        - $ref: '#/components/parameters/viewer'
      responses:
        '200':
          description: The player's entries
          content: {application/json: {schema: {$ref: '#/components/schemas/PlayerPeriods'}}}
        '404': {$ref: '#/components/responses/NotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        default: {$ref: '#/components/responses/Other'}
    delete:
      operationId: removePlayer
      tags: [Players]
      summary: Remove a player's entries
      description: >-
        Needs the `admin` role. Covers every period that is not sealed. The player may score again. It succeeds even if
        there was no entry.
      parameters:
        - name: period
          in: query
          description: Only this period. A sealed one is a 409 `period-closed`
          schema: {type: string}
      responses:
        '204': {description: Removed}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        default: {$ref: '#/components/responses/Other'}

  /v1/boards/{board}/players/{player}/history:
    parameters:
      - $ref: '#/components/parameters/board'
      - $ref: '#/components/parameters/player'
    get:
      operationId: history
      tags: [Rankings]
      summary: Read a player's ranks in archived periods
      description: Needs the `read` role. The newest period comes first.
      parameters:
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/cursor'
        - $ref: '#/components/parameters/ranking'
        - $ref: '#/components/parameters/include'
        - $ref: '#/components/parameters/viewer'
      responses:
        '200':
          description: A page of the player's entries
          content: {application/json: {schema: {$ref: '#/components/schemas/PlayerPeriods'}}}
        '404': {$ref: '#/components/responses/NotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        default: {$ref: '#/components/responses/Other'}

  /v1/boards/{board}/periods:
    parameters:
      - $ref: '#/components/parameters/board'
    get:
      operationId: listPeriods
      tags: [Periods]
      summary: List the periods that have entries
      description: Needs the `read` role. Live and archived periods come together, newest first.
      parameters:
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/cursor'
      responses:
        '200':
          description: A page of periods
          content: {application/json: {schema: {$ref: '#/components/schemas/PeriodList'}}}
        '404': {$ref: '#/components/responses/NotFound'}
        default: {$ref: '#/components/responses/Other'}

  /v1/boards/{board}/periods/{period}/close:
    parameters:
      - $ref: '#/components/parameters/board'
      - $ref: '#/components/parameters/period'
    post:
      operationId: closePeriod
      tags: [Periods]
      summary: Seal a period now
      description: >-
        Needs the `admin` role. The period never opens again, and is archived in the background. Give its full name, so
        that a late or repeated call cannot close another. Closing twice succeeds.
      parameters:
        - {name: force, in: query, description: Needed while the period is still `open`, schema: {type: boolean}, example: true}
      responses:
        '202':
          description: Sealed, or archived already
          content: {application/json: {schema: {$ref: '#/components/schemas/Closed'}}}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        default: {$ref: '#/components/responses/Other'}

  /v1/webhooks:
    get:
      operationId: listWebhooks
      tags: [Periods]
      summary: List the webhooks
      description: >-
        Needs the `admin` role. The key must not be limited to some boards. Only configuration can add one.
      responses:
        '200':
          description: Each one's backlog and last error
          content: {application/json: {schema: {$ref: '#/components/schemas/WebhookList'}}}
        default: {$ref: '#/components/responses/Other'}

  /v1/events:
    get:
      operationId: listEvents
      tags: [Periods]
      summary: Follow the events
      description: >-
        Needs the `read` role. Each archived period has an event, which is the signal to pay its prizes. Store
        `next` and send it as `after`, and no event is skipped.
      parameters:
        - name: after
          in: query
          description: An earlier reply's `next`, or an event's `id`. Without it, the feed starts at its beginning
          schema: {type: string}
        - name: types
          in: query
          explode: false
          description: The types to list, or `*` for all. Default `period.archived`
          schema: {type: array, items: {type: string}}
        - name: board
          in: query
          description: Only this board's events
          schema: {type: string}
        - $ref: '#/components/parameters/limit'
      responses:
        '200':
          description: The next events, oldest first
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EventList'}
              example:
                events: [{id: '41', type: period.archived, board: arena, period: 'monthly:2026-09', total: 18230}]
                next: '41'
        default: {$ref: '#/components/responses/Other'}

  /v1/boards/{board}/players/{player}/profile:
    parameters:
      - $ref: '#/components/parameters/board'
      - $ref: '#/components/parameters/player'
    put:
      operationId: putProfile
      tags: [Players]
      summary: Replace a profile
      description: Needs the `write` role. A profile is any JSON object of up to 2 KiB. Reads add it with `include=profile`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Document'}
            example: {nickname: Ada, avatar: owl}
      responses:
        '200':
          description: The profile as stored
          content: {application/json: {schema: {$ref: '#/components/schemas/Document'}}}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/TooLarge'}
        default: {$ref: '#/components/responses/Other'}
    get:
      operationId: getProfile
      tags: [Players]
      summary: Read a profile
      description: Needs the `read` role. A player who has none is a 404 `player-not-found`.
      responses:
        '200':
          description: The profile
          content: {application/json: {schema: {$ref: '#/components/schemas/Document'}}}
        '404': {$ref: '#/components/responses/NotFound'}
        default: {$ref: '#/components/responses/Other'}
    delete:
      operationId: deleteProfile
      tags: [Players]
      summary: Delete a profile
      description: Needs the `write` role. The player's scores stay.
      responses:
        '204': {description: The player has no profile now}
        '404': {$ref: '#/components/responses/NotFound'}
        default: {$ref: '#/components/responses/Other'}

  /v1/boards/{board}/players/{player}/erase:
    parameters:
      - $ref: '#/components/parameters/board'
      - $ref: '#/components/parameters/player'
    post:
      operationId: erase
      tags: [Players]
      summary: Erase a player's personal data
      description: >-
        Needs the `admin` role. Removes the id, profile and metadata from live and archived periods. An archived row
        keeps its place under an anonymous id, so nobody else's rank moves. A ban stays in force.
      responses:
        '204': {description: Erased}
        '404': {$ref: '#/components/responses/NotFound'}
        default: {$ref: '#/components/responses/Other'}

  /v1/boards/{board}/bans:
    parameters:
      - $ref: '#/components/parameters/board'
    get:
      operationId: listBans
      tags: [Players]
      summary: List banned players
      description: Needs the `admin` role.
      parameters:
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/cursor'
      responses:
        '200':
          description: A page of bans
          content: {application/json: {schema: {$ref: '#/components/schemas/BanList'}}}
        '404': {$ref: '#/components/responses/NotFound'}
        default: {$ref: '#/components/responses/Other'}

  /v1/boards/{board}/imports:
    parameters:
      - $ref: '#/components/parameters/board'
    post:
      operationId: importScores
      tags: [Files]
      summary: Import a file of scores
      description: |
        Needs the `admin` role. Nothing is applied until every row has passed its checks; the first to fail gets a 400
        with its line and column. Sending an unfinished import again within a day resumes it, even after a crash. A
        finished `set` or `best` import applies again, unless it has an `Idempotency-Key`. A finished `increment` import
        is a `duplicate`, and a 409 if the file is now to be read in another way.

        The columns are `player`, `score` and the names of the board's subscores, and optionally `at`, `tieTime` and
        `component`. Others are ignored. In NDJSON, the objects `metadata`, `subscores` and `components` are read too.
        On a board with a `unit`, a score may be written as `1:23.456` or `2:41:05`.
        The board's `timeZone` stands in for a missing offset, and its `dayStartsAt` for a missing time of day. A column
        or field that a parameter names must occur in the file.

        `minScore` and `maxScore` apply to each row, except to exported totals: a row with a `tieTime` under
        `operator=set`, or one that gives its `components` whole.

        The file may have 8 GiB and 50 million lines. Text is UTF-8 unless `Content-Type` states another `charset`.
        CSV may be separated by commas, semicolons or tabs.
      parameters:
        - name: operator
          in: query
          required: true
          description: How each row changes its player's entry
          schema: {$ref: '#/components/schemas/Operator'}
          example: set
        - name: cadences
          in: query
          explode: false
          description: >-
            Write to these only. A file with no `at` needs `period`, or exactly `alltime`, which keeps lifetime totals
            out of this month's ranking
          schema: {type: array, items: {$ref: '#/components/schemas/Cadence'}}
        - name: period
          in: query
          description: In place of `cadences` and `at`, the one period that all rows go to. It must be taking scores
          schema: {type: string}
          example: monthly
        - name: dryRun
          in: query
          description: Check the file and apply nothing. The reply adds `sample`
          schema: {type: boolean}
        - {name: player, in: query, description: The file's own heading for `player`, schema: {type: string}}
        - {name: score, in: query, description: The file's own heading for `score`, schema: {type: string}}
        - {name: at, in: query, description: The file's own heading for `at`, schema: {type: string}}
        - {name: tieTime, in: query, description: The file's own heading for `tieTime`, schema: {type: string}}
        - {name: component, in: query, description: The file's own heading for `component`, schema: {type: string}}
        - name: subscores.NAME
          in: query
          description: The file's own heading for the subscore `NAME`, as in `subscores.wins=W`. Empty if the file has none
          schema: {type: string}
        - name: components.NAME
          in: query
          description: The file's own heading for the component `NAME`, as in `components.swim=Leg 1`
          schema: {type: string}
        - name: groups.NAME
          in: query
          description: The file's own heading for the groups `NAME`, as in `groups.country=Team`
          schema: {type: string}
        - name: columns
          in: query
          explode: false
          description: The columns of a file that has no headings, such as `player,score`. An empty name skips a column
          schema: {type: array, items: {type: string}}
        - {name: sheet, in: query, description: The sheet of a workbook. By default its first visible one, schema: {type: string}}
        - name: emptyScores
          in: query
          description: Count the rows that have a player but no score in `skipped`. Without it, they are refused
          schema: {type: string, enum: [skip]}
        - name: separator
          in: query
          description: What stands between CSV cells. Needed only with `columns`, where more than one would fit
          schema: {type: string, enum: [comma, semicolon, tab]}
        - name: times
          in: query
          description: Times are seconds or milliseconds since 1970. Without it, a time that is a bare number is refused
          schema: {type: string, enum: [unix, unix-ms]}
        - name: totals
          in: query
          description: Skip the rows that look like totals, or keep them as players. Without it, they are refused
          schema: {type: string, enum: [skip, keep]}
        - name: spaces
          in: query
          description: Names that differ only by spaces at their ends are one player. Without it, they are refused
          schema: {type: string, enum: [trim]}
        - name: decimal
          in: query
          description: The file's decimal mark. Without it, an ambiguous number such as `1,234` is refused
          schema: {type: string, enum: [point, comma]}
        - name: dates
          in: query
          description: The order of day and month. Without it, an ambiguous date such as `03/04/2026` is refused
          schema: {type: string, enum: [dmy, mdy]}
        - name: escaped
          in: query
          description: Whether the ids are escaped for spreadsheets, as in a CSV export
          schema: {type: boolean}
        - name: Idempotency-Key
          in: header
          description: The import's id, in place of a hash of the file and parameters. With another file it is a 409
          schema: {type: string}
      requestBody:
        required: true
        content:
          text/csv:
            schema: {type: string}
            example: "player,score\nada,125\nlin,310\n"
          application/x-ndjson:
            schema: {type: string}
            example: "{\"player\":\"ada\",\"score\":125}\n{\"player\":\"lin\",\"score\":310}\n"
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            schema: {type: string, format: binary}
      responses:
        '200':
          description: Every row has been dealt with
          content: {application/json: {schema: {$ref: '#/components/schemas/ImportReceipt'}}}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '504': {$ref: '#/components/responses/OutcomeUnknown'}
        default: {$ref: '#/components/responses/Other'}
    get:
      operationId: listImports
      tags: [Files]
      summary: List recent imports and their progress
      description: Needs the `admin` role. The newest comes first. An import appears once its file has been checked.
      parameters:
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/cursor'
      responses:
        '200':
          description: A page of imports
          content: {application/json: {schema: {$ref: '#/components/schemas/ImportList'}}}
        '404': {$ref: '#/components/responses/NotFound'}
        default: {$ref: '#/components/responses/Other'}

  /v1/boards/{board}/periods/{period}/export:
    parameters:
      - $ref: '#/components/parameters/board'
      - $ref: '#/components/parameters/period'
    get:
      operationId: exportEntries
      tags: [Files]
      summary: Export a period
      description: >-
        Needs the `read` role. Streams every entry in order of rank, and then any trimmed players. `Accept` picks the
        format. NDJSON, the default, has one `Entry` on each line, always with its metadata; an import under
        `operator=set&cadences=alltime` restores them. CSV and workbooks are safe to open in a spreadsheet, and refuse
        `include`. A workbook holds up to 1,048,575 entries; more are a 400. A failure part way drops the connection.
      parameters:
        - $ref: '#/components/parameters/ranking'
        - $ref: '#/components/parameters/include'
        - $ref: '#/components/parameters/viewer'
        - $ref: '#/components/parameters/group'
      responses:
        '200':
          description: The file
          content:
            application/x-ndjson: {schema: {type: string, format: binary}}
            text/csv: {schema: {type: string, format: binary}}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {schema: {type: string, format: binary}}
        '404': {$ref: '#/components/responses/NotFound'}
        '410': {$ref: '#/components/responses/Expired'}
        '429': {$ref: '#/components/responses/RateLimited'}
        default: {$ref: '#/components/responses/Other'}

  /v1/boards/{board}/bans/{player}:
    parameters:
      - $ref: '#/components/parameters/board'
      - $ref: '#/components/parameters/player'
    put:
      operationId: ban
      tags: [Players]
      summary: Ban a player
      description: >-
        Needs the `admin` role. The player leaves every period that is not sealed, those below move up, and further
        submissions are refused. A period that is sealed during the ban is archived with the entry out of sight.
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BanRequest'}
            example: {reason: aimbot}
      responses:
        '200':
          description: The ban. If `entries` is empty, check the id
          content: {application/json: {schema: {$ref: '#/components/schemas/Ban'}}}
        '404': {$ref: '#/components/responses/NotFound'}
        default: {$ref: '#/components/responses/Other'}
    get:
      operationId: getBan
      tags: [Players]
      summary: Read a ban
      description: >-
        Needs the `admin` role.
      responses:
        '200':
          description: The ban, and the entries that it hides
          content: {application/json: {schema: {$ref: '#/components/schemas/Ban'}}}
        '404': {$ref: '#/components/responses/NotFound'}
        default: {$ref: '#/components/responses/Other'}
    delete:
      operationId: liftBan
      tags: [Players]
      summary: Lift a ban
      description: >-
        Needs the `admin` role. The player's entries return as they were, in the periods that are not sealed. A ban from
        the whole game is a 409.
      responses:
        '204':
          description: Lifted
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        default: {$ref: '#/components/responses/Other'}

  /v1/boards/{board}/players/{player}/submissions:
    parameters:
      - $ref: '#/components/parameters/board'
      - $ref: '#/components/parameters/player'
    get:
      operationId: listSubmissions
      tags: [Corrections]
      summary: List a player's submissions
      description: >-
        Needs the `read` role. Every one that was taken within the board's `keepSubmissions`, last received first.
      parameters:
        - name: from
          in: query
          description: Received at this time or later
          schema: {type: string, format: date-time}
        - name: to
          in: query
          description: Received before this time
          schema: {type: string, format: date-time}
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/cursor'
      responses:
        '200':
          description: A page of submissions
          content: {application/json: {schema: {$ref: '#/components/schemas/SubmissionList'}}}
        '404': {$ref: '#/components/responses/NotFound'}
        default: {$ref: '#/components/responses/Other'}

  /v1/boards/{board}/void:
    parameters:
      - $ref: '#/components/parameters/board'
    post:
      operationId: voidSubmissions
      tags: [Corrections]
      summary: Undo submissions
      description: >-
        Needs the `admin` role. Each period that is not sealed becomes as if the submissions that match had never been
        sent. Their ids stay remembered. It is safe to repeat, and is finished by itself after a crash. A submission
        that is past `keepSubmissions` is a 409.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/VoidRequest'}
            example: {player: lin, ids: [match-8813], reason: refund}
      responses:
        '200':
          description: What was undone
          content: {application/json: {schema: {$ref: '#/components/schemas/VoidResult'}}}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        '504': {$ref: '#/components/responses/OutcomeUnknown'}
        default: {$ref: '#/components/responses/Other'}

  /v1/boards/{board}/periods/{period}/amend:
    parameters:
      - $ref: '#/components/parameters/board'
      - $ref: '#/components/parameters/period'
    post:
      operationId: amend
      tags: [Corrections]
      summary: Amend an archived period
      description: >-
        Needs the `admin` role. Publishes a new revision with the voids made since the last, and without or with the
        players that are named. It takes the full name of the period. If nothing changes there is no new revision.
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Amendment'}
            example: {disqualify: [lin], reason: aimbot}
      responses:
        '200':
          description: The revision, and whose reward changed
          content: {application/json: {schema: {$ref: '#/components/schemas/Amended'}}}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        '410': {$ref: '#/components/responses/Expired'}
        '504': {$ref: '#/components/responses/OutcomeUnknown'}
        default: {$ref: '#/components/responses/Other'}

  /v1/boards/{board}/periods/{period}/amendments/{revision}:
    parameters:
      - $ref: '#/components/parameters/board'
      - $ref: '#/components/parameters/period'
      - $ref: '#/components/parameters/revision'
    get:
      operationId: listRewardChanges
      tags: [Corrections]
      summary: List a revision's changes of reward
      description: >-
        Needs the `read` role. They come in the order of their players.
      parameters:
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/cursor'
      responses:
        '200':
          description: A page of changes
          content: {application/json: {schema: {$ref: '#/components/schemas/RewardChangeList'}}}
        '404': {$ref: '#/components/responses/NotFound'}
        '410': {$ref: '#/components/responses/Expired'}
        default: {$ref: '#/components/responses/Other'}

  /v1/games/{game}/players:
    parameters:
      - $ref: '#/components/parameters/game'
    get:
      operationId: findPlayers
      tags: [Games]
      summary: Find players by nickname
      description: >-
        Needs the `read` role. It searches the field `nickname` of the game's and its boards' profiles.
      parameters:
        - name: nickname
          in: query
          required: true
          description: The start of it, in any case
          schema: {type: string}
          example: ad
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/cursor'
      responses:
        '200':
          description: A page of players
          content: {application/json: {schema: {$ref: '#/components/schemas/FoundPlayers'}}}
        '404': {$ref: '#/components/responses/NotFound'}
        default: {$ref: '#/components/responses/Other'}

  /v1/games/{game}/players/{player}:
    parameters:
      - $ref: '#/components/parameters/game'
      - $ref: '#/components/parameters/player'
    get:
      operationId: gameStandings
      tags: [Games]
      summary: Read a player's entries on many boards
      description: >-
        Needs the `read` role.
      parameters:
        - name: boards
          in: query
          explode: false
          description: Up to 100. By default all that the key covers
          schema: {type: array, items: {type: string}}
        - $ref: '#/components/parameters/ranking'
        - $ref: '#/components/parameters/include'
        - $ref: '#/components/parameters/viewer'
      responses:
        '200':
          description: The game's profile, and the current entries
          content: {application/json: {schema: {$ref: '#/components/schemas/GameStandings'}}}
        '404': {$ref: '#/components/responses/NotFound'}
        default: {$ref: '#/components/responses/Other'}

  /v1/games/{game}/players/{player}/profile:
    parameters:
      - $ref: '#/components/parameters/game'
      - $ref: '#/components/parameters/player'
    put:
      operationId: putGameProfile
      tags: [Games]
      summary: Replace a game's profile
      description: >-
        Needs the `write` role. It shows on all of the game's boards, unless one has its own. The key must not be
        limited to some boards.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Document'}
            example: {nickname: Ada, avatar: owl}
      responses:
        '200':
          description: The profile as stored
          content: {application/json: {schema: {$ref: '#/components/schemas/Document'}}}
        '413': {$ref: '#/components/responses/TooLarge'}
        default: {$ref: '#/components/responses/Other'}
    get:
      operationId: getGameProfile
      tags: [Games]
      summary: Read a game's profile
      description: >-
        Needs the `read` role.
      responses:
        '200':
          description: The profile
          content: {application/json: {schema: {$ref: '#/components/schemas/Document'}}}
        '404': {$ref: '#/components/responses/NotFound'}
        default: {$ref: '#/components/responses/Other'}
    delete:
      operationId: deleteGameProfile
      tags: [Games]
      summary: Delete a game's profile
      description: >-
        Needs the `write` role. The key must not be limited to some boards.
      responses:
        '204':
          description: Done
        '404': {$ref: '#/components/responses/NotFound'}
        default: {$ref: '#/components/responses/Other'}

  /v1/games/{game}/players/{player}/erase:
    parameters:
      - $ref: '#/components/parameters/game'
      - $ref: '#/components/parameters/player'
    post:
      operationId: eraseFromGame
      tags: [Games]
      summary: Erase a player from a whole game
      description: >-
        Needs the `admin` role. It reaches every board, the journal, snapshots and audit records. A ban stays in force.
        The key must not be limited to some boards.
      responses:
        '200':
          description: Erased
          content: {application/json: {schema: {$ref: '#/components/schemas/Erased'}}}
        '404': {$ref: '#/components/responses/NotFound'}
        '504': {$ref: '#/components/responses/OutcomeUnknown'}
        default: {$ref: '#/components/responses/Other'}

  /v1/games/{game}/bans:
    parameters:
      - $ref: '#/components/parameters/game'
    get:
      operationId: listGameBans
      tags: [Games]
      summary: List a game's bans
      description: >-
        Needs the `admin` role.
      parameters:
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/cursor'
      responses:
        '200':
          description: A page of bans
          content: {application/json: {schema: {$ref: '#/components/schemas/BanList'}}}
        '404': {$ref: '#/components/responses/NotFound'}
        default: {$ref: '#/components/responses/Other'}

  /v1/games/{game}/bans/{player}:
    parameters:
      - $ref: '#/components/parameters/game'
      - $ref: '#/components/parameters/player'
    put:
      operationId: banFromGame
      tags: [Games]
      summary: Ban a player from a whole game
      description: >-
        Needs the `admin` role. It holds on every board, also those created later. The key must not be limited to some
        boards.
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BanRequest'}
            example: {reason: aimbot}
      responses:
        '200':
          description: The ban
          content: {application/json: {schema: {$ref: '#/components/schemas/Ban'}}}
        '504': {$ref: '#/components/responses/OutcomeUnknown'}
        default: {$ref: '#/components/responses/Other'}
    get:
      operationId: getGameBan
      tags: [Games]
      summary: Read a game's ban
      description: >-
        Needs the `admin` role.
      responses:
        '200':
          description: The ban, and the entries that it hides
          content: {application/json: {schema: {$ref: '#/components/schemas/Ban'}}}
        '404': {$ref: '#/components/responses/NotFound'}
        default: {$ref: '#/components/responses/Other'}
    delete:
      operationId: liftGameBan
      tags: [Games]
      summary: Lift a game's ban
      description: >-
        Needs the `admin` role. A board's own ban stays. The key must not be limited to some boards.
      responses:
        '204':
          description: Done
        '404': {$ref: '#/components/responses/NotFound'}
        '504': {$ref: '#/components/responses/OutcomeUnknown'}
        default: {$ref: '#/components/responses/Other'}

  /v1/me:
    get:
      operationId: me
      tags: [Access]
      summary: Read the caller's key
      description: >-
        Needs the `read` role.
      responses:
        '200':
          description: Its name, role and boards
          content: {application/json: {schema: {$ref: '#/components/schemas/Key'}}}
        default: {$ref: '#/components/responses/Other'}

  /v1/keys:
    post:
      operationId: createKey
      tags: [Access]
      summary: Make a key
      description: >-
        Needs the `admin` role. The key must not be limited to some boards.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Key'}
            example: {name: support-desk, role: read, boards: ['arena*']}
      responses:
        '201':
          description: The secret is shown only here
          content: {application/json: {schema: {$ref: '#/components/schemas/Key'}}}
        '409': {$ref: '#/components/responses/Conflict'}
        default: {$ref: '#/components/responses/Other'}
    get:
      operationId: listKeys
      tags: [Access]
      summary: List keys
      description: >-
        Needs the `admin` role. The key must not be limited to some boards.
      parameters:
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/cursor'
      responses:
        '200':
          description: A page of keys
          content: {application/json: {schema: {$ref: '#/components/schemas/KeyList'}}}
        default: {$ref: '#/components/responses/Other'}

  /v1/keys/{name}:
    parameters:
      - $ref: '#/components/parameters/name'
    delete:
      operationId: revokeKey
      tags: [Access]
      summary: Revoke a key
      description: >-
        Needs the `admin` role. It stops working on every instance within five seconds. A key from the settings is a
        409. The key must not be limited to some boards.
      responses:
        '204':
          description: Done
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        default: {$ref: '#/components/responses/Other'}

  /v1/audit:
    get:
      operationId: listAudit
      tags: [Access]
      summary: List what admins have changed
      description: >-
        Needs the `admin` role. Newest first. A key that is limited to some boards sees only their records.
      parameters:
        - name: board
          in: query
          description: Only this board's
          schema: {type: string}
        - name: player
          in: query
          description: Only this player's
          schema: {type: string}
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/cursor'
      responses:
        '200':
          description: A page of records
          content: {application/json: {schema: {$ref: '#/components/schemas/AuditList'}}}
        default: {$ref: '#/components/responses/Other'}

  /v1/boards/{board}/players/{player}/groups:
    parameters:
      - $ref: '#/components/parameters/board'
      - $ref: '#/components/parameters/player'
    put:
      operationId: putGroups
      tags: [Players]
      summary: Move a player between groups
      description: >-
        Needs the `write` role. Their entries move too, in the periods that have not ended. An empty value leaves a
        group.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Memberships'}
            example: {region: eu}
      responses:
        '200':
          description: The player's groups
          content: {application/json: {schema: {$ref: '#/components/schemas/Memberships'}}}
        '404': {$ref: '#/components/responses/NotFound'}
        '504': {$ref: '#/components/responses/OutcomeUnknown'}
        default: {$ref: '#/components/responses/Other'}

  /v1/boards/{board}/periods/{period}/groups/{groupName}/entries:
    parameters:
      - $ref: '#/components/parameters/board'
      - $ref: '#/components/parameters/period'
      - $ref: '#/components/parameters/groupName'
    get:
      operationId: groupTotals
      tags: [Rankings]
      summary: Rank groups by their members' sum
      description: >-
        Needs the `read` role. At most two seconds behind, and exact once sealed. `total` counts groups.
      parameters:
        - name: offset
          in: query
          description: How many groups to skip
          schema: {type: integer, format: int64, minimum: 0}
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/cursor'
      responses:
        '200':
          description: A page of groups
          content: {application/json: {schema: {$ref: '#/components/schemas/TotalPage'}}}
        '404': {$ref: '#/components/responses/NotFound'}
        '410': {$ref: '#/components/responses/Expired'}
        '413': {$ref: '#/components/responses/TooLarge'}
        default: {$ref: '#/components/responses/Other'}

  /v1/boards/{board}/periods/{period}/groups/{groupName}/entries/{value}:
    parameters:
      - $ref: '#/components/parameters/board'
      - $ref: '#/components/parameters/period'
      - $ref: '#/components/parameters/groupName'
      - $ref: '#/components/parameters/value'
    get:
      operationId: groupTotal
      tags: [Rankings]
      summary: Read one group's total
      description: >-
        Needs the `read` role.
      responses:
        '200':
          description: The group
          content: {application/json: {schema: {$ref: '#/components/schemas/TotalStanding'}}}
        '404': {$ref: '#/components/responses/NotFound'}
        '410': {$ref: '#/components/responses/Expired'}
        '413': {$ref: '#/components/responses/TooLarge'}
        default: {$ref: '#/components/responses/Other'}

  /v1/boards/{board}/periods/{period}/players/{player}/league:
    parameters:
      - $ref: '#/components/parameters/board'
      - {name: period, in: path, required: true, description: A period of a cadence that has a league, schema: {type: string}, example: weekly}
      - $ref: '#/components/parameters/player'
    get:
      operationId: division
      tags: [Rankings]
      summary: Read a player's division
      description: >-
        Needs the `read` role. The reply has only `pending` until the player is seated.
      parameters:
        - $ref: '#/components/parameters/include'
      responses:
        '200':
          description: The division
          content: {application/json: {schema: {$ref: '#/components/schemas/Division'}}}
        '404': {$ref: '#/components/responses/NotFound'}
        '410': {$ref: '#/components/responses/Expired'}
        default: {$ref: '#/components/responses/Other'}

components:
  securitySchemes:
    key: {type: http, scheme: bearer, description: A key from the service's configuration}

  parameters:
    groupName:
      name: groupName
      in: path
      required: true
      description: One of the names in the board's `groups`
      schema: {type: string}
      example: region
    value:
      name: value
      in: path
      required: true
      description: The group, such as `eu`
      schema: {type: string}
      example: eu
    group:
      name: group
      in: query
      description: Reads within one group, such as `region:eu`
      schema: {type: string}
    game:
      name: game
      in: path
      required: true
      description: The `game` of some boards
      schema: {type: string}
      example: default
    revision:
      name: revision
      in: path
      required: true
      description: From 2
      schema: {type: integer}
      example: 2
    name:
      name: name
      in: path
      required: true
      description: The key's name
      schema: {type: string}
      example: support-desk
    board:
      name: board
      in: path
      required: true
      description: The board's id
      schema: {type: string, pattern: '^[a-z0-9][a-z0-9._-]{0,63}$'}
      example: arena
    period:
      name: period
      in: path
      required: true
      description: >-
        A cadence for its current period (`daily`), `daily:previous` for the one before, or a full name:
        `minutely:2026-10-10T06:15Z`, `hourly:2026-10-10T06:00Z`, `daily:2026-10-10`, `weekly:2026-W41`,
        `monthly:2026-10`, `yearly:2026`, `season:spring`, `rolling:24h` or `alltime`. A period in which nobody scored reads as empty
      schema: {type: string}
      example: alltime
    player:
      name: player
      in: path
      required: true
      description: The player's id, percent-encoded
      schema: {$ref: '#/components/schemas/PlayerId'}
      example: ada
    limit:
      name: limit
      in: query
      description: The most items in the reply. Default 100
      schema: {type: integer, minimum: 1, maximum: 1000}
    cursor:
      name: cursor
      in: query
      description: A cursor from an earlier reply to this operation
      schema: {type: string}
    rank:
      name: rank
      in: query
      description: Adds the player's rank in each period to the reply
      schema: {type: boolean}
    ranking:
      name: ranking
      in: query
      description: How ties are numbered
      schema: {$ref: '#/components/schemas/Ranking'}
    include:
      name: include
      in: query
      explode: false
      description: What to add to each entry
      schema: {type: array, items: {type: string, enum: [profile, metadata, movement]}}
    viewer:
      name: X-Viewer
      in: header
      description: The player against whose `rateLimit.reads` this read counts. Without it, the read is not limited
      schema: {$ref: '#/components/schemas/PlayerId'}

  responses:
    Forbidden:
      description: '`forbidden` or `player-banned`'
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
    NotFound:
      description: '`board-not-found`, `period-not-found` or `player-not-found`'
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
    Conflict:
      description: '`board-conflict`, `period-closed` or `id-reused`'
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
    Expired:
      description: '`period-expired`'
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
    TooLarge:
      description: '`too-large`'
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
    OutOfRange:
      description: '`score-out-of-range`'
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
    RateLimited:
      description: '`rate-limited`'
      headers:
        Retry-After: {description: Seconds until the window ends, schema: {type: integer}}
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
    Unavailable:
      description: '`unavailable` or `data-lost`. Nothing was applied'
      headers:
        Retry-After: {description: 'Seconds to wait, with `unavailable`', schema: {type: integer}}
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
    OutcomeUnknown:
      description: '`outcome-unknown`. Repeat the request, keeping its `id`'
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
    Other:
      description: >-
        Any call can answer 400 `invalid-request`, 401 `unauthorized`, 403 `forbidden`, 500 `internal-error`, and 503
        `unavailable` or `data-lost`. One with a body can answer 413 `too-large` and 415 `unsupported-media-type`, and
        one that changes something 504 `outcome-unknown`
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}

  schemas:
    PlayerId:
      type: string
      description: >-
        Text of at most 128 UTF-8 bytes, never empty, matched exactly. It may not be `.` or `..`, hold a control character, or start
        or end with white space
    Score:
      type: number
      description: >-
        Exact, and never rounded. It has at most the board's `decimals`, and with the point moved that far it fits a
        signed 64-bit integer
    Document: {type: object, additionalProperties: true, description: Any JSON object}
    Order:
      type: string
      enum: [desc, asc]
      description: With `desc`, the default, higher is better. With `asc`, lower is. Fixed
    Operator:
      type: string
      enum: [increment, set, best]
      description: >-
        `increment` adds the score and subscores to the entry, `set` replaces them, and `best` replaces them only if
        they rank better. A `set` with an `at` changes nothing if the entry or component holds a later `set`.
        A submission's default is its board's. A board's default is `increment`, but one whose `order`
        is `asc` must state it
    Cadence:
      type: string
      enum: [minutely, hourly, daily, weekly, monthly, yearly, season, alltime, rolling]
    Ranking:
      type: string
      enum: [ordinal, competition]
      description: >-
        `ordinal`, the default, gives each player a rank of their own. With `competition`, equal scores and subscores
        share one: 1, 2, 2, 4
    PeriodState:
      type: string
      enum: [open, closing, review, sealed, archived]
      description: |
        * `open`: it has not ended.
        * `closing`: it has ended, and takes late scores for `lateWindow`.
        * `review`: it takes no scores, but bans and removals count for `reviewWindow`.
        * `sealed`: it is final, and is being copied. One in which nobody scored stays here.
        * `archived`: it is verified in MySQL, and stays there for `keep`.

    Board:
      type: object
      description: Every setting is optional. A fixed one cannot change once the board exists
      properties:
        groups: {type: object, additionalProperties: {$ref: '#/components/schemas/GroupSettings'}, description: 'Up to 4 names. One can be added later'}
        game: {type: string, description: 'The boards of a game share profiles, bans and erasures. Default `default`'}
        id: {type: string, description: The board's id. In a request it must match the path}
        order: {$ref: '#/components/schemas/Order'}
        decimals: {type: integer, minimum: 0, maximum: 9, description: Of the score and its components. Default 0. Fixed}
        subscores:
          type: array
          nullable: true
          maxItems: 4
          items: {$ref: '#/components/schemas/Subscore'}
          description: 64-bit integers that are compared in turn when scores are equal. Fixed
        components:
          type: array
          nullable: true
          maxItems: 8
          items: {type: string}
          description: Names of parts, such as levels, whose sum is the score. Not together with `subscores`. Fixed
        missingComponent:
          type: number
          description: What a component counts until it is sent. Default 0, but required when `order` is `asc`. Fixed
        tieBreak:
          type: string
          enum: [reached, joined, given]
          description: >-
            Among equals the earliest `tieTime` wins, then the lower id by bytes. It is when the score was `reached`
            (the default), when the player `joined` the period, or a time `given` with each submission. Fixed
        timeZone: {type: string, description: The IANA zone in which periods begin. Default `UTC`. Fixed}
        dayStartsAt: {type: string, description: 'The wall-clock time at which a day begins. Default `00:00`. Fixed'}
        weekStartsOn:
          type: string
          enum: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
          description: Default `monday`. Fixed
        shards:
          description: >-
            Sorted sets for each period: from 1 to 256, or `auto`, the default. A change is made in the background, and
            the board's statistics show the number in use
        keepSubmissions: {type: string, description: How long the journal keeps submissions. Default `P14D`}
        snapshotEvery: {type: string, description: 'The time between snapshots, from `PT1M`. Default `P1D`'}
        keepProfiles: {type: string, description: How long a profile stays once its player has no entry. Default `P365D`}
        operator: {$ref: '#/components/schemas/Operator'}
        unit:
          type: string
          enum: [seconds, milliseconds]
          description: The score is a duration. Imports then read `1:23.456`, and the console shows it so
        minScore: {type: number, description: A submitted score below this is a 422}
        maxScore: {type: number, description: A submitted score above this is a 422}
        cadences: {$ref: '#/components/schemas/Cadences'}
        lateWindow: {type: string, description: How long a period takes scores after its end. Default `PT1H`}
        dedupeWindow: {type: string, description: The least time for which an `id` is remembered. Default `P1D`}
        topCacheFor: {type: string, description: How stale a first page may be. Default `PT0S`}
        rateLimit: {$ref: '#/components/schemas/RateLimit'}
    Subscore:
      type: object
      required: [name]
      properties:
        name: {type: string, pattern: '^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$'}
        order: {$ref: '#/components/schemas/Order'}
    Cadences:
      type: object
      description: At least one. Default `alltime`, `daily`, `weekly` and `monthly`
      properties:
        minutely: {$ref: '#/components/schemas/CadenceSettings'}
        hourly: {$ref: '#/components/schemas/CadenceSettings'}
        daily: {$ref: '#/components/schemas/CadenceSettings'}
        weekly: {$ref: '#/components/schemas/CadenceSettings'}
        monthly: {$ref: '#/components/schemas/CadenceSettings'}
        yearly: {$ref: '#/components/schemas/CadenceSettings'}
        season: {$ref: '#/components/schemas/CadenceSettings'}
        alltime: {$ref: '#/components/schemas/CadenceSettings'}
        rolling: {$ref: '#/components/schemas/RollingSettings'}
    RollingSettings:
      type: object
      description: Needs the operator `increment`. Each window is the period `rolling:NAME`, which is never sealed or archived
      properties:
        windows: {type: array, minItems: 1, maxItems: 4, items: {$ref: '#/components/schemas/RollingWindow'}}
        maxRanked: {type: integer, minimum: 1, description: Trimming leaves this many ranked in each window}
    RollingWindow:
      type: object
      required: [name, length, step]
      properties:
        name: {type: string, example: 24h}
        length: {type: string, description: '2 to 1,440 whole steps. It cannot change', example: PT24H}
        step: {type: string, description: Whole seconds. Scores leave a step at a time. It cannot change, example: PT1H}
    CadenceSettings:
      type: object
      properties:
        league: {$ref: '#/components/schemas/League'}
        keep:
          type: string
          description: >-
            How long the archive holds a period after its seal, or `forever`. At `PT0S` it is dropped with no copy. The
            default is `PT0S` for `minutely`, `P2D` for `hourly`, `P7D` for `daily`, `P14D` for `weekly`, and otherwise
            `forever`
        reviewWindow: {type: string, description: Time for moderation between `lateWindow` and the seal. Default `PT0S`}
        maxRanked:
          type: integer
          minimum: 1
          description: Trimming leaves this many ranked. The others keep their scores, and the archive ranks everyone
        dropZeroScores: {type: boolean, description: Trimming and the seal remove entries whose numbers are all 0. Default false}
        rewards:
          type: array
          nullable: true
          maxItems: 100
          items: {$ref: '#/components/schemas/Reward'}
          description: >-
            An entry gets the first that reaches it, so each must reach further than the earlier ones of its kind. A
            cadence whose `keep` is zero can have none
        seasons:
          type: array
          nullable: true
          maxItems: 1000
          items: {$ref: '#/components/schemas/Season'}
          description: Required for the cadence `season`, and refused for any other. They may not overlap
    Reward:
      type: object
      description: Give either `toRank` or `topPercent`
      required: [name]
      properties:
        per: {type: string, description: 'A name of groups, or `league`: its rank counts within each'}
        tier: {type: string, description: 'With `league`, the only tier that it is for'}
        name: {type: string}
        toRank: {type: integer, format: int64, minimum: 1, description: The last rank that wins it}
        topPercent: {type: number, description: Wins down to rank ⌈total × topPercent / 100⌉}
        ties:
          type: string
          enum: [break, share]
          description: With `share`, all who are level at its last rank get it. With `break`, the default, the tie-break decides
    Season:
      type: object
      required: [name, from, to]
      properties:
        name: {type: string, pattern: '^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$'}
        from: {type: string, format: date-time}
        to: {type: string, format: date-time, description: Exclusive}
    RateLimit:
      type: object
      description: Per player, in fixed windows, across all instances. Give `submissions`, `reads` or both
      required: [per]
      properties:
        submissions: {type: integer, minimum: 1}
        reads: {type: integer, minimum: 1, description: Counts the reads that name the player in `X-Viewer`}
        per: {type: string, description: 'The length of a window, such as `PT1M`'}
    BoardList:
      type: object
      required: [boards]
      properties:
        boards: {type: array, items: {$ref: '#/components/schemas/Board'}}
        next: {$ref: '#/components/schemas/Cursor'}
    Cursor: {type: string, description: Send it as `cursor` for the adjacent page. Absent where there is none}
    Stats:
      type: object
      required: [shards, journalLag, periods]
      properties:
        voiding: {$ref: '#/components/schemas/Voiding'}
        shards: {type: integer, description: The number in use}
        journalLag: {type: number, description: Seconds for which this instance's oldest change has waited for MySQL}
        snapshotAt: {type: string, format: date-time, description: Absent before the first snapshot}
        snapshotting: {$ref: '#/components/schemas/Snapshotting'}
        rebuild: {$ref: '#/components/schemas/Rebuild'}
        periods: {type: array, items: {$ref: '#/components/schemas/PeriodSize'}}
        next: {$ref: '#/components/schemas/Cursor'}
    Snapshotting:
      type: object
      description: Present while a snapshot is being stored
      required: [shardsCopied]
      properties:
        shardsCopied: {type: integer, description: 'Out of `shards`. After the last, the rankings are stored'}
    Rebuild:
      type: object
      description: Present while the board is being rebuilt
      required: [shards, cellsLoaded]
      properties:
        shards: {type: integer, description: The number that it will have}
        cellsLoaded: {type: integer, format: int64, description: 'Entries, profiles and other values so far'}
    Snapshot:
      type: object
      required: [snapshotAt]
      properties:
        snapshotAt: {type: string, format: date-time}
    Verification:
      type: object
      required: [entries, differences]
      properties:
        entries: {type: integer, format: int64, description: In all live periods}
        differences: {type: integer, format: int64, description: 'Entries, metadata, profiles and bans that differ'}
    PeriodSize:
      type: object
      required: [period, members, bytes, shards]
      properties:
        period: {type: string}
        members: {type: integer, format: int64}
        bytes: {type: integer, format: int64}
        shards: {type: array, items: {$ref: '#/components/schemas/ShardSize'}}
    ShardSize:
      type: object
      required: [shard, members, ranked, bytes]
      properties:
        shard: {type: integer}
        members: {type: integer, format: int64, description: 'Players, ranked or not'}
        ranked: {type: integer, format: int64}
        bytes: {type: integer, format: int64, description: Redis's estimate from a sample}
    Trimmed:
      type: object
      required: [periods]
      properties:
        periods: {type: array, items: {$ref: '#/components/schemas/PeriodSummary'}}

    Submission:
      type: object
      required: [player, score]
      properties:
        groups: {$ref: '#/components/schemas/Memberships'}
        player: {$ref: '#/components/schemas/PlayerId'}
        score: {$ref: '#/components/schemas/Score'}
        operator: {$ref: '#/components/schemas/Operator'}
        id:
          type: string
          description: >-
            Up to 256 bytes, unique for this board and player. A repeat changes nothing; a repeat with other content
            is a 409 `id-reused`. After a refusal it is still free
        at:
          type: string
          format: date-time
          description: When it happened, which picks the periods. Default now. At most a minute ahead
        subscores:
          type: object
          nullable: true
          additionalProperties: {type: integer, format: int64}
          description: By name. One that is left out is 0, but an ascending one is required under `set` and `best`
        component: {type: string, description: The component to change. A board that has components needs it}
        tieTime: {type: string, format: date-time, description: 'Required when `tieBreak` is `given`, and otherwise refused'}
        metadata:
          type: object
          nullable: true
          additionalProperties: true
          description: >-
            Up to 1 KiB. It replaces the entry's metadata where the status is `applied`. Under `best` the metadata is
            always the record's, so a new record that has none removes it
        profile: {type: object, nullable: true, additionalProperties: true, description: Up to 2 KiB. Replaces the profile}
        cadences:
          type: array
          nullable: true
          minItems: 1
          items: {$ref: '#/components/schemas/Cadence'}
          description: Write to these only
    BatchItem:
      allOf:
        - $ref: '#/components/schemas/Submission'
        - type: object
          required: [board]
          properties:
            board: {type: string}
    Batch:
      type: object
      required: [submissions]
      properties:
        submissions: {type: array, maxItems: 10000, items: {$ref: '#/components/schemas/BatchItem'}}
    Receipt:
      type: object
      required: [player, duplicate, periods]
      properties:
        player: {$ref: '#/components/schemas/PlayerId'}
        duplicate: {type: boolean, description: The `id` was known. The periods are those of the original}
        partial: {type: boolean, description: Present when some period was closed to it or to its original}
        periods: {type: array, items: {$ref: '#/components/schemas/Change'}}
    Change:
      type: object
      required: [period, status]
      properties:
        period: {type: string}
        status:
          type: string
          enum: [applied, unchanged, closed]
          description: '`applied` when the entry is new or its numbers changed; `closed` when the period did not take it'
        score: {$ref: '#/components/schemas/Score'}
        previousScore: {$ref: '#/components/schemas/Score'}
        previousRank: {type: integer, format: int64, description: 'With `rank=true`, the rank of the previous entry among the other players as they are now'}
        subscores: {type: object, additionalProperties: {type: integer, format: int64}}
        components: {type: object, additionalProperties: {$ref: '#/components/schemas/Score'}}
        rank: {type: integer, format: int64, nullable: true, description: With `rank=true`. Null where there is none to give}
    BatchReceipt:
      type: object
      required: [failed, partial, results]
      properties:
        failed: {type: integer, description: Results that are errors}
        partial: {type: integer, description: 'Items that were taken, though some period was closed'}
        results: {type: array, items: {$ref: '#/components/schemas/BatchResult'}}
    BatchResult:
      type: object
      description: Either `error` alone, or the fields of a `Receipt`
      properties:
        player: {$ref: '#/components/schemas/PlayerId'}
        duplicate: {type: boolean}
        partial: {type: boolean}
        periods: {type: array, items: {$ref: '#/components/schemas/Change'}}
        error: {$ref: '#/components/schemas/Problem'}

    PeriodSummary:
      type: object
      required: [period, state, total, ranked]
      properties:
        revision: {type: integer, description: 'Of an archived period, from 1'}
        period: {type: string, description: The full name}
        state: {$ref: '#/components/schemas/PeriodState'}
        startsAt: {type: string, format: date-time, description: Absent for `alltime`}
        endsAt: {type: string, format: date-time, description: Exclusive. Absent for `alltime`}
        total: {type: integer, format: int64, description: Players}
        ranked: {type: integer, format: int64, description: Players who are not trimmed}
        incomplete: {type: boolean, description: Present when the period may lack scores that Redis lost}
        movementSince: {type: string, format: date-time, description: 'With `include=movement`, the time of the snapshot'}
    Entry:
      type: object
      required: [player, score, tieTime]
      properties:
        groups: {$ref: '#/components/schemas/Memberships'}
        rank: {type: integer, format: int64, nullable: true, description: 'From 1. Null for a trimmed player, and absent in a lookup with `ranks=false`'}
        player: {$ref: '#/components/schemas/PlayerId'}
        score: {$ref: '#/components/schemas/Score'}
        subscores: {type: object, additionalProperties: {type: integer, format: int64}}
        components: {type: object, additionalProperties: {$ref: '#/components/schemas/Score'}}
        tieTime: {type: string, format: date-time, description: 'Among equals, the earlier one ranks first'}
        reward: {type: string}
        profile: {$ref: '#/components/schemas/Document'}
        metadata: {$ref: '#/components/schemas/Document'}
        movement: {type: integer, format: int64, description: Places gained since `movementSince`. Absent for a newcomer}
        rankInGroup: {type: integer, format: int64, description: In a lookup only}
    Page:
      allOf:
        - $ref: '#/components/schemas/PeriodSummary'
        - type: object
          required: [entries]
          properties:
            entries: {type: array, items: {$ref: '#/components/schemas/Entry'}}
            previous: {$ref: '#/components/schemas/Cursor'}
            next: {$ref: '#/components/schemas/Cursor'}
    PlayerPeriod:
      allOf:
        - $ref: '#/components/schemas/PeriodSummary'
        - type: object
          required: [entry]
          properties:
            entry: {$ref: '#/components/schemas/Entry'}
    Standing:
      allOf:
        - $ref: '#/components/schemas/PlayerPeriod'
        - type: object
          properties:
            beatsPercent:
              type: number
              description: The share of `total` that ranks strictly lower, rounded down to 2 decimals. Absent when trimmed
            neighbours:
              type: array
              items: {$ref: '#/components/schemas/Entry'}
              description: With `around`. Includes the player. Absent when trimmed
    PlayerPeriods:
      type: object
      required: [periods]
      properties:
        periods: {type: array, items: {$ref: '#/components/schemas/PlayerPeriod'}}
        next: {$ref: '#/components/schemas/Cursor'}
    Friends:
      type: object
      required: [players]
      properties:
        players: {type: array, maxItems: 1000, items: {$ref: '#/components/schemas/PlayerId'}}
    Group:
      allOf:
        - $ref: '#/components/schemas/PeriodSummary'
        - type: object
          required: [entries, missing]
          properties:
            entries: {type: array, items: {$ref: '#/components/schemas/Entry'}}
            missing: {type: array, items: {$ref: '#/components/schemas/PlayerId'}, description: Those with no entry}
    ScoreRank:
      allOf:
        - $ref: '#/components/schemas/PeriodSummary'
        - type: object
          required: [rank]
          properties:
            rank: {type: integer, format: int64, nullable: true, description: Null below the cut-off of a trimmed period}
            movementSince: {type: string, format: date-time}
            neighbours: {type: array, items: {$ref: '#/components/schemas/Entry'}, description: 'With `around`, unless the rank is null'}
    Percentiles:
      allOf:
        - $ref: '#/components/schemas/PeriodSummary'
        - type: object
          required: [percentiles]
          properties:
            percentiles: {type: array, items: {$ref: '#/components/schemas/Percentile'}}
    Percentile:
      type: object
      required: [top, rank]
      properties:
        top: {type: number}
        rank: {type: integer, format: int64, nullable: true, description: 'Null, with no `score`, where nobody is ranked'}
        score: {$ref: '#/components/schemas/Score'}

    ListedPeriod:
      allOf:
        - $ref: '#/components/schemas/PeriodSummary'
        - type: object
          properties:
            copied: {type: integer, format: int64, description: 'While sealed, the rows that have reached MySQL'}
            lastError: {type: string, description: 'While sealed, why the last attempt to archive it failed'}
    PeriodList:
      type: object
      required: [periods]
      properties:
        periods: {type: array, items: {$ref: '#/components/schemas/ListedPeriod'}}
        next: {$ref: '#/components/schemas/Cursor'}
    Closed:
      type: object
      required: [period, state]
      properties:
        period: {type: string}
        state: {$ref: '#/components/schemas/PeriodState'}
    Event:
      type: object
      required: [id, type, board]
      properties:
        at: {type: string, format: date-time}
        cadence: {$ref: '#/components/schemas/Cadence'}
        revision: {type: integer}
        rewards: {type: object, additionalProperties: {type: integer, format: int64}, description: 'The number of winners of each'}
        id: {type: string}
        type: {type: string, enum: [period.archived, period.amended, board.rebuilt, data.lost]}
        board: {type: string}
        period: {type: string, description: For `period.archived` and `period.amended`}
        total: {type: integer, format: int64, description: For `period.archived`}
        from: {type: string, format: date-time, description: 'For `data.lost`, where the span to send again starts, if known'}
        to: {type: string, format: date-time, description: 'For `data.lost`, where that span ends'}
    EventList:
      type: object
      required: [events, next]
      properties:
        events: {type: array, items: {$ref: '#/components/schemas/Event'}}
        next: {type: string, description: Send it as `after`. Present even when there are no events}
    BanList:
      type: object
      required: [bans]
      properties:
        total: {type: integer, format: int64}
        bans: {type: array, items: {$ref: '#/components/schemas/Ban'}}
        next: {$ref: '#/components/schemas/Cursor'}

    BanRequest:
      type: object
      properties:
        reason: {type: string, description: 'Up to 1,000 bytes'}
        until: {type: string, format: date-time, description: 'When it ends by itself'}
    Ban:
      type: object
      required: [player]
      properties:
        player: {$ref: '#/components/schemas/PlayerId'}
        reason: {type: string}
        until: {type: string, format: date-time}
        by: {type: string, description: 'The name of the key that made it'}
        at: {type: string, format: date-time}
        game: {type: string, description: 'Set while the player is banned from this whole game'}
        entries: {type: array, items: {$ref: '#/components/schemas/HiddenEntry'}, description: 'Not in lists'}
    HiddenEntry:
      type: object
      required: [board, period, score]
      properties:
        board: {type: string}
        period: {type: string}
        score: {$ref: '#/components/schemas/Score'}
        subscores: {type: object, additionalProperties: {type: integer, format: int64}}
        components: {type: object, additionalProperties: {type: number}}
    ListedSubmission:
      type: object
      required: [ref, player, operator, score, at, receivedAt, voided, periods]
      properties:
        groups: {$ref: '#/components/schemas/Memberships'}
        ref: {type: string, description: 'The service''s own name for it'}
        player: {$ref: '#/components/schemas/PlayerId'}
        id: {type: string}
        operator: {$ref: '#/components/schemas/Operator'}
        score: {$ref: '#/components/schemas/Score'}
        at: {type: string, format: date-time}
        receivedAt: {type: string, format: date-time}
        subscores: {type: object, additionalProperties: {type: integer, format: int64}}
        component: {type: string}
        components: {type: object, additionalProperties: {type: number}}
        tieTime: {type: string, format: date-time}
        metadata: {$ref: '#/components/schemas/Document'}
        profile: {$ref: '#/components/schemas/Document'}
        cadences: {type: array, items: {$ref: '#/components/schemas/Cadence'}}
        period: {type: string}
        voided: {type: boolean}
        periods: {type: array, items: {$ref: '#/components/schemas/Change'}, description: 'What it did in each, at the time'}
    SubmissionList:
      type: object
      required: [submissions]
      properties:
        submissions: {type: array, items: {$ref: '#/components/schemas/ListedSubmission'}}
        next: {$ref: '#/components/schemas/Cursor'}
    VoidRequest:
      type: object
      properties:
        player: {$ref: '#/components/schemas/PlayerId'}
        ids: {type: array, items: {type: string}, description: 'With `player`'}
        refs: {type: array, items: {type: string}}
        receivedFrom: {type: string, format: date-time, description: 'With `receivedTo`'}
        receivedTo: {type: string, format: date-time, description: 'Exclusive'}
        import: {type: string, description: 'An import''s id'}
        reason: {type: string}
        dryRun: {type: boolean}
    VoidResult:
      type: object
      required: [voided, players, sealedPeriods]
      properties:
        voided: {type: integer, format: int64, description: 'Those that were not voided before'}
        players: {type: integer, format: int64}
        sealedPeriods: {type: array, items: {type: string}, description: 'The periods that need an amendment'}
        skippedPlayers: {type: integer, format: int64, description: 'Players who were left as they were: the journal lacks part of their history, or they have sent over 50,000 since'}
    Voiding:
      type: object
      required: [voided, total]
      properties:
        voided: {type: integer, format: int64}
        total: {type: integer, format: int64}
    Amendment:
      type: object
      properties:
        disqualify: {type: array, items: {$ref: '#/components/schemas/PlayerId'}, description: 'Up to 1,000'}
        reinstate: {type: array, items: {$ref: '#/components/schemas/PlayerId'}, description: 'Players who were disqualified, or banned at the seal'}
        reason: {type: string}
        dryRun: {type: boolean}
    RewardChange:
      type: object
      required: [player]
      properties:
        per: {type: string, description: 'The name of the groups whose reward it is'}
        player: {$ref: '#/components/schemas/PlayerId'}
        from: {type: string, description: 'Absent for no reward'}
        to: {type: string, description: 'Absent for no reward'}
    Amended:
      type: object
      required: [revision, changes]
      properties:
        revision: {type: integer}
        changes: {type: array, items: {$ref: '#/components/schemas/RewardChange'}, description: 'The first 1,000'}
    RewardChangeList:
      type: object
      required: [changes]
      properties:
        changes: {type: array, items: {$ref: '#/components/schemas/RewardChange'}}
        next: {$ref: '#/components/schemas/Cursor'}
    FoundPlayer:
      type: object
      required: [player, profile]
      properties:
        player: {$ref: '#/components/schemas/PlayerId'}
        profile: {$ref: '#/components/schemas/Document'}
    FoundPlayers:
      type: object
      required: [players]
      properties:
        players: {type: array, items: {$ref: '#/components/schemas/FoundPlayer'}}
        next: {$ref: '#/components/schemas/Cursor'}
    BoardStandings:
      type: object
      required: [board, periods]
      properties:
        board: {type: string}
        periods: {type: array, items: {$ref: '#/components/schemas/PlayerPeriod'}}
    GameStandings:
      type: object
      required: [boards]
      properties:
        profile: {$ref: '#/components/schemas/Document'}
        boards: {type: array, items: {$ref: '#/components/schemas/BoardStandings'}}
    Erased:
      type: object
      required: [boards]
      properties:
        boards: {type: integer, format: int64, description: 'Those that held anything'}
    Key:
      type: object
      required: [name, role]
      properties:
        name: {type: string}
        role: {type: string, enum: [read, write, admin]}
        boards: {type: array, items: {type: string}, description: 'Patterns such as `game1-*`. Absent for all boards'}
        configured: {type: boolean, description: 'In replies: it is from the settings'}
        key: {type: string, description: 'The secret of a new key'}
    KeyList:
      type: object
      required: [keys]
      properties:
        keys: {type: array, items: {$ref: '#/components/schemas/Key'}}
        next: {$ref: '#/components/schemas/Cursor'}
    AuditRecord:
      type: object
      required: [at, key, action, finished]
      properties:
        at: {type: string, format: date-time}
        key: {type: string}
        action: {type: string, description: 'The `operationId` of the call'}
        board: {type: string}
        game: {type: string}
        player: {$ref: '#/components/schemas/PlayerId'}
        reason: {type: string}
        request: {type: object, additionalProperties: true, description: 'Its other fields and parameters'}
        changes: {description: 'What it changed'}
        finished: {type: boolean, description: 'False while it runs, and for good if its outcome is unknown'}
    AuditList:
      type: object
      required: [records]
      properties:
        records: {type: array, items: {$ref: '#/components/schemas/AuditRecord'}}
        next: {$ref: '#/components/schemas/Cursor'}

    Memberships:
      type: object
      description: A value for each name of groups
      additionalProperties: {type: string}
    GroupSettings:
      type: object
      properties:
        totals: {type: boolean, description: 'Ranks the groups against each other'}
    League:
      type: object
      required: [tiers, size, promote, demote]
      properties:
        tiers: {type: array, items: {type: string}, description: 'Lowest first'}
        size: {type: integer, description: 'Of a division, up to 1,000'}
        promote: {type: integer, description: 'How many of a full division go up'}
        demote: {type: integer, description: 'How many go down'}
    GroupTotal:
      type: object
      required: [rank, group, score, players]
      properties:
        rank: {type: integer, format: int64}
        group: {type: string}
        score: {type: number, description: 'Exact, and may leave 64 bits'}
        players: {type: integer, format: int64}
    TotalPage:
      allOf:
        - $ref: '#/components/schemas/PeriodSummary'
        - type: object
          properties:
            entries: {type: array, items: {$ref: '#/components/schemas/GroupTotal'}}
            next: {$ref: '#/components/schemas/Cursor'}
    TotalStanding:
      allOf:
        - $ref: '#/components/schemas/PeriodSummary'
        - type: object
          properties:
            entry: {$ref: '#/components/schemas/GroupTotal'}
    DivisionEntry:
      allOf:
        - $ref: '#/components/schemas/Entry'
        - type: object
          properties:
            outcome: {type: string, enum: [promote, stay, demote]}
    Division:
      type: object
      properties:
        pending: {type: boolean}
        period: {type: string}
        state: {type: string}
        startsAt: {type: string, format: date-time}
        endsAt: {type: string, format: date-time}
        total: {type: integer, format: int64}
        ranked: {type: integer, format: int64}
        revision: {type: integer}
        incomplete: {type: boolean}
        tier: {type: string}
        division: {type: string}
        entries: {type: array, items: {$ref: '#/components/schemas/DivisionEntry'}}

    WebhookList:
      type: object
      required: [webhooks]
      properties:
        webhooks: {type: array, items: {$ref: '#/components/schemas/Webhook'}}
    Webhook:
      type: object
      required: [name, url, types, backlog]
      properties:
        name: {type: string, description: 'Its number in the configuration'}
        url: {type: string, description: 'Without its path and query, which may hold a token'}
        types: {type: array, items: {type: string}}
        boards: {type: array, items: {type: string}, description: 'Absent for all boards'}
        backlog: {type: integer, description: 'Events that wait, counted up to 1,000'}
        lastError: {type: string, description: 'Absent once an event has been delivered again'}
        lastErrorAt: {type: string, format: date-time}
        deliveredAt: {type: string, format: date-time}
    ImportCounts:
      type: object
      required: [id, rows, closed, rejected]
      properties:
        id: {type: string}
        rows: {type: integer, format: int64}
        closed: {type: integer, format: int64, description: Rows that came too late for at least one period. They still counted in their other periods}
        rejected: {type: integer, format: int64, description: 'Rows of banned players, or whose sum would not fit 64 bits'}
    ImportReceipt:
      allOf:
        - $ref: '#/components/schemas/ImportCounts'
        - type: object
          required: [skipped, duplicate, ignoredColumns, periods]
          properties:
            duplicate: {type: boolean, description: 'It had finished before, so nothing changed'}
            skipped: {type: integer, format: int64, description: 'Rows with no score, and rows of totals. They are not among `rows`'}
            ignoredColumns: {type: array, items: {type: string}, description: The headings or fields that were not used}
            periods:
              type: array
              description: The first 1,000 periods that rows were for
              items:
                type: object
                required: [period, applied, closed]
                properties:
                  period: {type: string}
                  applied: {type: integer, format: int64}
                  closed: {type: integer, format: int64, description: Rows that came too late for it}
            morePeriods: {type: boolean, description: Present when the file has more periods than are listed}
            sample:
              type: array
              description: With `dryRun`, the first 10 rows as they were understood
              items:
                type: object
                required: [player, score]
                properties:
                  player: {type: string}
                  score: {type: number}
                  at: {type: string, format: date-time}
                  tieTime: {type: string, format: date-time}
                  subscores: {type: object, additionalProperties: {type: integer, format: int64}}
                  component: {type: string}
                  components: {type: object, additionalProperties: {type: number}}
                  metadata: {type: object}
    ImportProgress:
      allOf:
        - $ref: '#/components/schemas/ImportCounts'
        - type: object
          required: [state, processed, startedAt]
          properties:
            state: {type: string, enum: [running, done], description: One that was cut off stays `running` until it is sent again}
            processed: {type: integer, format: int64}
            startedAt: {type: string, format: date-time}
    ImportList:
      type: object
      required: [imports]
      properties:
        imports: {type: array, items: {$ref: '#/components/schemas/ImportProgress'}}
        next: {$ref: '#/components/schemas/Cursor'}

    Problem:
      type: object
      required: [status, code, detail]
      properties:
        title: {type: string, description: The status in words. Absent inside a batch}
        status: {type: integer}
        code: {$ref: '#/components/schemas/ErrorCode'}
        detail: {type: string, description: 'The cause and the remedy, for people'}
        retryAfter: {type: integer, description: 'Inside a batch, the seconds that `Retry-After` would give'}
      example:
        title: Not Found
        status: 404
        code: board-not-found
        detail: There is no board 'arena'; create it with PUT /v1/boards/arena
    ErrorCode:
      type: string
      enum: [invalid-request, unauthorized, forbidden, player-banned, board-not-found, period-not-found,
        player-not-found, not-found, method-not-allowed, board-conflict, period-closed, id-reused, period-expired,
        too-large, unsupported-media-type, score-out-of-range, rate-limited, internal-error, unavailable, data-lost,
        outcome-unknown]
      description: |
        | Status | Code | Meaning |
        | --- | --- | --- |
        | 400 | `invalid-request` | A field, parameter or row is wrong; `detail` names it |
        | 401 | `unauthorized` | The key is missing or unknown |
        | 403 | `forbidden` | The key's role or board patterns do not allow the call |
        | 403 | `player-banned` | The player is banned from the board |
        | 404 | `board-not-found` | No board has that id |
        | 404 | `period-not-found` | No such cadence or season is defined on the board |
        | 404 | `player-not-found` | The player has no entry, or no profile |
        | 404 | `not-found` | No route has that path |
        | 405 | `method-not-allowed` | The path does not take that method |
        | 409 | `board-conflict` | The change clashes with the board's settings or data, or needs `force` |
        | 409 | `period-closed` | It is too late to change the period |
        | 409 | `id-reused` | The id was used for another submission or file |
        | 410 | `period-expired` | The period's `keep` has run out |
        | 413 | `too-large` | The body, or a part of it, is past its limit |
        | 415 | `unsupported-media-type` | The call does not use that media type or encoding |
        | 422 | `score-out-of-range` | The score is outside the board's bounds, or a sum would not fit 64 bits |
        | 429 | `rate-limited` | The player is past the board's `rateLimit`; wait for `Retry-After` |
        | 500 | `internal-error` | A fault in the service; its log has the cause |
        | 503 | `unavailable` | A store is down or the service is overloaded. Nothing was applied; wait for `Retry-After` |
        | 503 | `data-lost` | Redis has lost a shard of the board, and an operator must act. Nothing was applied |
        | 504 | `outcome-unknown` | It may or may not be applied; send it again with the same `id` |
