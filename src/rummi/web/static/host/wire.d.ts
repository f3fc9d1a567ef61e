// Written by `python -m scripts.wire_types` from the Python types. Do not edit.

export namespace games {
  type WrittenView = {
    seat: number | null;
    rack: string;
    table: string;
    rack_sizes: Array<number>;
    starter: number;
    to_move: number;
    turn: number;
    racks: Array<string> | null;
  };
  type PublicDraft = {
    table: string;
  };
  type Objection = {
    reason: string;
    tiles: string;
    penalty: number | null;
  };
}

export namespace sabra {
  type EventKind = "play" | "draw" | "pass" | "penalty" | "redeal";
  type WrittenEvent = {
    seat: number;
    kind: "play" | "draw" | "pass" | "penalty" | "redeal";
    played: string;
    drew: number;
    timed_out: boolean;
  };
  type WrittenView = {
    seat: number | null;
    rack: string;
    table: string;
    rack_sizes: Array<number>;
    starter: number;
    to_move: number;
    turn: number;
    racks: Array<string> | null;
    drawn: string;
    may_redeal: boolean;
    pool_size: number;
    opened: Array<boolean>;
    starter_draws: Array<[number, string]>;
    turns_left: number | null;
    recent: Array<sabra.WrittenEvent>;
  };
  type PlayMove = {
    do: "play";
    table: string;
  };
  type BareMove = {
    do: "draw" | "redeal";
  };
  type TimeoutMove = {
    do: "timeout";
    table?: string;
  };
  type WrittenMove = sabra.PlayMove | sabra.BareMove | sabra.TimeoutMove;
}

export namespace discard {
  type EventKind = "draw" | "take" | "put-back" | "show" | "discard" | "declare" | "pass";
  type WrittenEvent = {
    seat: number;
    kind: "draw" | "take" | "put-back" | "show" | "discard" | "declare" | "pass";
    tile: string | null;
  };
  type WrittenHand = {
    sets: string;
    pattern: string | null;
  };
  type WrittenView = {
    seat: number | null;
    rack: string;
    table: string;
    rack_sizes: Array<number>;
    starter: number;
    to_move: number;
    turn: number;
    racks: Array<string> | null;
    taken: string | null;
    must_discard: boolean;
    may_take: boolean;
    may_show: boolean;
    face_up: string | null;
    piles: Array<string>;
    pile_sizes: Array<number>;
    stock_size: number;
    last: discard.WrittenEvent | null;
    shown_hand: discard.WrittenHand | null;
    winner: number | null;
  };
  type MeldingView = {
    seat: number | null;
    rack: string;
    table: string;
    rack_sizes: Array<number>;
    starter: number;
    to_move: number;
    turn: number;
    racks: Array<string> | null;
    taken: string | null;
    must_discard: boolean;
    may_take: boolean;
    may_show: boolean;
    face_up: string | null;
    piles: Array<string>;
    pile_sizes: Array<number>;
    stock_size: number;
    last: discard.WrittenEvent | null;
    shown_hand: discard.WrittenHand | null;
    winner: number | null;
    opened: Array<boolean>;
  };
  type BareMove = {
    do: "draw" | "take" | "show" | "timeout";
  };
  type DiscardMove = {
    do: "discard";
    tile: string;
    table?: string;
    trump?: boolean;
  };
  type DeclareMove = {
    do: "declare";
    tile: string;
    trump?: boolean;
  };
  type WrittenMove = discard.BareMove | discard.DiscardMove | discard.DeclareMove;
}

export namespace okey {
  type WrittenView = {
    seat: number | null;
    rack: string;
    table: string;
    rack_sizes: Array<number>;
    starter: number;
    to_move: number;
    turn: number;
    racks: Array<string> | null;
    taken: string | null;
    must_discard: boolean;
    may_take: boolean;
    may_show: boolean;
    face_up: string | null;
    piles: Array<string>;
    pile_sizes: Array<number>;
    stock_size: number;
    last: discard.WrittenEvent | null;
    shown_hand: discard.WrittenHand | null;
    winner: number | null;
    okey: string;
    winning_discards: string;
  };
}

export namespace okey101 {
  type WrittenOpening = {
    kind: "sets" | "pairs";
    size: number;
  };
  type Help = {
    needed_value: number;
    needed_pairs: number;
    borrowed: string | null;
    offer_melds: boolean;
    opening: string | null;
  };
  type WrittenView = {
    seat: number | null;
    rack: string;
    table: string;
    rack_sizes: Array<number>;
    starter: number;
    to_move: number;
    turn: number;
    racks: Array<string> | null;
    taken: string | null;
    must_discard: boolean;
    may_take: boolean;
    may_show: boolean;
    face_up: string | null;
    piles: Array<string>;
    pile_sizes: Array<number>;
    stock_size: number;
    last: discard.WrittenEvent | null;
    shown_hand: discard.WrittenHand | null;
    winner: number | null;
    opened: Array<boolean>;
    okey: string;
    openings: Array<okey101.WrittenOpening | null>;
    penalties: Array<number>;
    help: okey101.Help | null;
  };
}

export namespace international {
  type WrittenView = {
    seat: number | null;
    rack: string;
    table: string;
    rack_sizes: Array<number>;
    starter: number;
    to_move: number;
    turn: number;
    racks: Array<string> | null;
    taken: string | null;
    must_discard: boolean;
    may_take: boolean;
    may_show: boolean;
    face_up: string | null;
    piles: Array<string>;
    pile_sizes: Array<number>;
    stock_size: number;
    last: discard.WrittenEvent | null;
    shown_hand: discard.WrittenHand | null;
    winner: number | null;
    opened: Array<boolean>;
    our_patterns: boolean;
    winning_discards: string;
    trump_discards: string;
  };
}

export namespace hints {
  type WrittenHint = {
    text: string;
    more: boolean;
    tiles: string;
    steps: Array<string>;
    tables: Array<string>;
    table: string | null;
    advice: string | null;
  };
}

export namespace exercises {
  type WrittenExercise = {
    table: string;
    rack: string;
    opened: boolean;
    needed: number;
    draws?: string | null;
    keep?: string;
  };
}

export namespace lessons {
  type WrittenTask = {
    ask: string;
    praise: string;
    exercise: exercises.WrittenExercise;
  };
}

export namespace puzzles {
  type Grade = "easy" | "medium" | "hard";
  type WrittenPuzzle = {
    grade: "easy" | "medium" | "hard";
    broken: number;
    exercise: exercises.WrittenExercise;
    day?: string;
  };
}

export namespace replay {
  type WrittenScene = {
    caption: string;
    mover: number | null;
    view: games.WrittenView;
    racks: Array<string>;
  };
  type WrittenMark = {
    kind: "could-go-out" | "could-open" | "could-play" | "let-out";
    seat: number;
    move: number;
    moves: Array<number>;
    fact: string;
    player: number;
    at: number;
    tiles: string;
    exercise: exercises.WrittenExercise;
  };
  type Report = {
    game: string;
    players: Array<string>;
    faces: Array<string | null>;
    seat: number | null;
    rules: Record<string, unknown>;
    round: number;
    rounds: number;
    scenes: Array<replay.WrittenScene>;
    ending: string | null;
    scores: Array<number> | null;
    lowest_wins: boolean;
    score_parts: Array<Array<scoring.WrittenPart>> | null;
    marks: Array<replay.WrittenMark> | null;
    caveat: string | null;
    advice: Record<string, string>;
  };
}

export namespace estimates {
  type Point = {
    at: number;
    chances: Array<number>;
  };
  type Graph = {
    points: Array<estimates.Point>;
    method: Array<string>;
    luck: string;
    caveat: string | null;
  };
  type WrittenDecision = {
    move: number;
    made: string;
    better: string;
    chance_made: number;
    chance_better: number;
    margin: number;
    reason: string | null;
    laid: string;
    tiles: string;
    exercise: exercises.WrittenExercise;
  };
  type Judgement = {
    seat: number;
    decisions: Array<estimates.WrittenDecision>;
    summary: string | null;
    blameless: boolean;
  };
}

export namespace incoming {
  type Request = {
    id?: number | string | null;
  };
  type Ping = {
    id?: number | string | null;
    type: "ping";
    hidden?: boolean | null;
  };
  type Sit = {
    id?: number | string | null;
    type: "sit";
    name: string;
  };
  type Rename = {
    id?: number | string | null;
    type: "rename";
    seat: number;
    name: string;
  };
  type ShowFace = {
    id?: number | string | null;
    type: "face";
    seat: number;
    face: "fox" | "cat" | "dog" | "bear" | "panda" | "rabbit" | "owl" | "frog" | "penguin" | "pig" | "lion" | "koala";
  };
  type Claim = {
    id?: number | string | null;
    type: "claim";
    key: string;
  };
  type Remove = {
    id?: number | string | null;
    type: "remove";
    name: string;
  };
  type HandOver = {
    id?: number | string | null;
    type: "hand_over";
    name: string;
  };
  type TakeHost = {
    id?: number | string | null;
    type: "take_host";
  };
  type AddBot = {
    id?: number | string | null;
    type: "add_bot";
    seat: number;
    level?: string | null;
  };
  type Reorder = {
    id?: number | string | null;
    type: "reorder";
    names: Array<string>;
  };
  type Configure = {
    id?: number | string | null;
    type: "configure";
    rules?: Record<string, unknown> | null;
    hints?: boolean | null;
    pace?: "slow" | "normal" | "fast" | null;
  };
  type Entropy = {
    id?: number | string | null;
    type: "entropy";
    commitment: string;
    value: string;
  };
  type Start = {
    id?: number | string | null;
    type: "start";
    round: number;
  };
  type Ready = {
    id?: number | string | null;
    type: "ready";
    round: number;
  };
  type Pause = {
    id?: number | string | null;
    type: "pause";
    paused: boolean;
  };
  type StandIn = {
    id?: number | string | null;
    type: "stand_in";
    seat: number;
    on: boolean;
  };
  type EndMatch = {
    id?: number | string | null;
    type: "end_match";
  };
  type Rematch = {
    id?: number | string | null;
    type: "rematch";
  };
  type Move = {
    id?: number | string | null;
    type: "move";
    seat: number;
    step: number;
    move: Record<string, unknown>;
  };
  type Draft = {
    id?: number | string | null;
    type: "draft";
    seat: number;
    step: number;
    draft: Record<string, unknown> | null;
  };
  type Judge = {
    id?: number | string | null;
    type: "judge";
    seat: number;
    step: number;
    draft: Record<string, unknown>;
  };
  type RackLayout = {
    id?: number | string | null;
    type: "desk";
    seat: number;
    desk: Record<string, unknown>;
  };
  type Hint = {
    id?: number | string | null;
    type: "hint";
    seat: number;
    step: number;
    level: number;
  };
  type Chat = {
    id?: number | string | null;
    type: "chat";
    text: string;
    seat?: number | null;
    nonce?: string | null;
  };
  type Incoming = incoming.Ping | incoming.Sit | incoming.Rename | incoming.ShowFace | incoming.Claim | incoming.Remove | incoming.HandOver | incoming.TakeHost | incoming.AddBot | incoming.Reorder | incoming.Configure | incoming.Entropy | incoming.Start | incoming.Ready | incoming.Pause | incoming.StandIn | incoming.EndMatch | incoming.Rematch | incoming.Move | incoming.Draft | incoming.Judge | incoming.RackLayout | incoming.Hint | incoming.Chat;
}

export namespace outgoing {
  type Status = "lobby" | "playing" | "between" | "finished";
  type Pace = "slow" | "normal" | "fast";
  type LogKind = "deal" | "move" | "result" | "hint" | "leave";
  type SeatInfo = {
    name: string;
    bot: string | null;
    face: string | null;
    stand_in: boolean;
    chose_stand_in: boolean;
    vacated: boolean;
    ready: boolean;
  };
  type RuleInfo = {
    key: string;
    label: string;
    value: string;
    help: string;
    is_default: boolean;
  };
  type RoomInfo = {
    code: string;
    url: string;
    game: string;
    rules: Record<string, unknown>;
    summary: Array<outgoing.RuleInfo>;
    hints: boolean;
    pace: "slow" | "normal" | "fast";
    status: "lobby" | "playing" | "between" | "finished";
    paused: boolean;
    deserted: boolean;
    starting: boolean;
    expected: number | null;
    slow: boolean;
    round: number;
    seats: Array<outgoing.SeatInfo>;
    host: number | null;
    min_seats: number;
    max_seats: number;
    commitment: string | null;
    round_commitment: string | null;
    rematch: string | null;
  };
  type You = {
    seats: Array<number>;
    host: boolean;
    removed: boolean;
    keys: Record<string, string>;
    entropy_for: string | null;
  };
  type Play = {
    step: number;
    turn: number;
    to_move: number | null;
    views: Record<string, games.WrittenView>;
  };
  type ClockInfo = {
    seat: number | null;
    running: boolean;
    left: number;
    total: number;
    banks: Array<number> | null;
  };
  type RoundScore = {
    scores: Array<number>;
    parts: Array<Array<scoring.WrittenPart>>;
    winner: number | null;
    text: string;
    commitment: string;
    seed: string;
    mixed: Array<string>;
  };
  type Scores = {
    rounds: Array<outgoing.RoundScore>;
    totals: Array<number>;
    winners: Array<number>;
    lowest_wins: boolean;
  };
  type Presence = {
    online: Array<number>;
    watchers: number;
  };
  type DraftInfo = {
    seat: number;
    step: number;
    draft: Record<string, unknown>;
  };
  type LogLine = {
    number: number;
    seat: number | null;
    kind: "deal" | "move" | "result" | "hint" | "leave";
    text: string;
    penalty: boolean;
  };
  type ChatLine = {
    number: number;
    name: string | null;
    text: string;
  };
  type Update = {
    type: "update";
    full?: boolean;
    room?: outgoing.RoomInfo;
    you?: outgoing.You;
    play?: outgoing.Play | null;
    clock?: outgoing.ClockInfo | null;
    scores?: outgoing.Scores | null;
    presence?: outgoing.Presence;
    takeover?: number | null;
    draft?: outgoing.DraftInfo | null;
    desks?: Record<string, Record<string, unknown>>;
    log?: Array<outgoing.LogLine>;
    chat?: Array<outgoing.ChatLine>;
  };
  type Ok = {
    type: "ok";
    id: number | string;
  };
  type Refused = {
    type: "refused";
    id: number | string | null;
    code: string;
    reason: string;
    tiles: Array<string>;
    retry_after?: number;
  };
  type HintAnswer = {
    type: "hint";
    seat: number;
    step: number;
    level: number;
    hint: hints.WrittenHint;
  };
  type Verdict = {
    type: "verdict";
    seat: number;
    step: number;
    objection: games.Objection | null;
  };
  type Outgoing = outgoing.Update | outgoing.Ok | outgoing.Refused | outgoing.HintAnswer | outgoing.Verdict;
}

export namespace bodies {
  type NewRoom = {
    name: string;
    game?: string;
    rules?: Record<string, unknown>;
    companions?: Array<string>;
    bots?: Array<string | null>;
    hints?: boolean;
    pace?: "slow" | "normal" | "fast";
    start?: boolean;
    expected?: number | null;
  };
  type SeatKey = {
    key: string;
  };
  type RoomAddress = {
    code: string;
    path: string;
  };
  type RoomSummary = {
    code: string;
    path: string;
    game: string;
    status: "lobby" | "playing" | "between" | "finished";
    names: Array<string>;
    round: number;
    your_turn: boolean;
    to_move: string | null;
    updated_at: number;
    deadline?: number | null;
    paused?: boolean;
    finished_rounds?: number | null;
  };
  type PushSubscription = {
    endpoint: string;
    p256dh: string;
    auth: string;
  };
  type PushState = {
    key: string;
    endpoint: string | null;
    language: string | null;
    waiting: Array<string>;
  };
  type DeviceLabel = {
    label?: string;
  };
  type LinkCode = {
    label?: string;
    code: string;
  };
  type DeviceLink = {
    code: string;
    link: string;
    image: string;
    seconds: number;
  };
  type LinkOffer = {
    name: string;
    label: string;
  };
  type LinkedDevice = {
    handle: string;
    label: string;
    linked_at: number;
    current: boolean;
  };
  type Refusal = {
    code: string;
    reason: string;
    tiles: Array<string>;
  };
}

export namespace scoring {
  type WrittenPart = {
    reason: string;
    points: number;
  };
}

export namespace catalog {
  type Level = {
    value: string;
    label: string;
    blurb: string;
    nickname: string;
    face: string;
    rating: number | null;
  };
  type Game = {
    name: string;
    title: string;
    blurb: string;
    min_seats: number;
    max_seats: number;
    usual_seats: number | null;
    has_hints: boolean;
    default_level: string;
    how_to_play: Array<string>;
    levels: Array<catalog.Level>;
  };
  type RoomPage = {
    code: string;
    game: catalog.Game;
    name_length: number;
    chat_length: number;
  };
}

export namespace forms {
  type Group = "match" | "play" | "rare";
  type Choice = {
    value: string;
    label: string;
  };
  type Switch = {
    key: string;
    kind: "choice" | "flag" | "number" | "data";
    label: string;
    help: string;
    group: "match" | "play" | "rare";
    choices: Array<forms.Choice>;
    least: number;
    most: number;
    allows_auto: boolean;
    in_seconds: boolean;
    needs: [string, unknown] | null;
  };
  type Preset = {
    name: string;
    title: string;
    values: Record<string, unknown>;
  };
  type RulesForm = {
    game: string;
    presets: Array<forms.Preset>;
    switches: Array<forms.Switch>;
  };
}

export namespace switchFiles {
  type SwitchValue = {
    value: unknown;
    description: string;
  };
}

export namespace practice {
  type Attempt = {
    table: string;
    rack: string;
    opened: boolean;
    rules: Record<string, unknown>;
    needed: number;
    after: string;
    keep?: string;
  };
  type HintRequest = {
    table: string;
    rack: string;
    opened: boolean;
    rules: Record<string, unknown>;
    level: number;
    draft?: string | null;
  };
  type Solved = {
    table: string;
    rack: string;
  };
}

export namespace solver {
  type Question = {
    table?: string;
    rack?: string;
    opened?: boolean;
    rules?: Record<string, unknown>;
    goal?: "tiles" | "points";
    keep?: string;
    keep_jokers?: boolean;
    must_play?: string;
  };
  type CleanText = {
    table: string;
    rack: string;
    keep: string;
    must_play: string;
    arranged: boolean;
  };
  type Arrangement = {
    table: string;
  };
  type AnswerStep = {
    text: string;
    table: string;
    rack: string;
    moved: string;
  };
  type Answer = {
    table: string;
    rack: string;
    played: string;
    points: number;
    proven: boolean;
    steps: Array<solver.AnswerStep>;
  };
  type WinningDraws = {
    tiles: string;
  };
}

export namespace photos {
  type Subject = {
    of?: "table" | "rack";
    rules?: Record<string, unknown>;
    elsewhere?: string;
  };
  type SeenTile = {
    tile: string;
    confidence: number;
    outline: Array<[number, number]>;
    doubtful: boolean;
    second: string;
  };
  type Reading = {
    rows: Array<Array<photos.SeenTile>>;
    picture?: string;
  };
}

export namespace profiles {
  type Profile = {
    name?: string;
    face?: "fox" | "cat" | "dog" | "bear" | "panda" | "rabbit" | "owl" | "frog" | "penguin" | "pig" | "lion" | "koala" | null;
    progress?: Record<string, number>;
  };
}

export namespace mine {
  type RatingInfo = {
    value: number;
    margin: number;
  };
  type RatingChange = {
    value: number;
    margin: number;
    change: number | null;
  };
  type Outcome = {
    ending: "won" | "lost" | "drawn" | "left";
    rounds_won: number;
    rounds_lost: number;
    rating: mine.RatingChange | null;
  };
  type Opponent = {
    name: string;
    bot: string | null;
    face: string | null;
  };
  type MatchLine = {
    ending: "won" | "lost" | "drawn" | "left";
    rounds_won: number;
    rounds_lost: number;
    rating: mine.RatingChange | null;
    code: string | null;
    game: string;
    ended_at: number;
    opponents: Array<mine.Opponent>;
    partner: mine.Opponent | null;
    total: number;
    cut_short: boolean;
  };
  type MatchPage = {
    matches: Array<mine.MatchLine>;
    page: number;
    pages: number;
  };
  type Rival = {
    name: string;
    bot: string | null;
    face: string | null;
    ahead: number;
    behind: number;
    level: number;
  };
  type GameRecord = {
    game: string;
    matches: number;
    wins: number;
    rounds: number;
    rounds_won: number;
    points_a_round: number;
    lowest_wins: boolean;
    streak: number;
    best_streak: number;
    best_round: number;
    largest_play: number;
    rating: mine.RatingInfo | null;
    ratings: Array<number>;
    rated_matches: number;
    next_level: string;
    rivals: Array<mine.Rival>;
  };
  type Overview = {
    games: Array<mine.GameRecord>;
    matches: mine.MatchPage;
    uncounted: number;
  };
  type Suggestion = {
    game: string;
    level: string;
    rating: mine.RatingInfo;
  };
  type Glance = {
    suggestion: mine.Suggestion | null;
    outcomes: Record<string, mine.Outcome>;
  };
}

export namespace storedSheets {
  type SheetSummary = {
    code: string;
    players: Array<string>;
    game: string;
    rounds: number;
    over: boolean;
    updated_at: number;
  };
}

export namespace sheets {
  type RackDocument = {
    points?: number;
    numbers?: Array<number>;
    opened?: boolean;
    could_have_opened?: boolean;
    laid?: number;
    pairs?: boolean;
    okeys?: number;
    penalties?: number;
  };
  type RoundDocument = {
    racks?: Array<sheets.RackDocument>;
    scores?: Array<number>;
    winner?: number | null;
    as_written?: boolean;
    okey_discard?: boolean;
    pairs?: boolean;
    shown_by?: number | null;
    at_once?: boolean;
  };
  type SheetDocument = {
    players: Array<string>;
    game?: string;
    rules?: Record<string, unknown>;
    rounds?: Array<sheets.RoundDocument>;
    first_starter?: number;
    stopped?: boolean;
  };
}
