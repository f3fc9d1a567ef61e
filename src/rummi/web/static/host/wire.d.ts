// Written by `python -m scripts.wire_types` from the Python types. Do not edit.

export namespace incoming {
  type Request = {
    id?: number | string | null;
  };
  type Ping = {
    id?: number | string | null;
    type: "ping";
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
  type Incoming = incoming.Ping | incoming.Sit | incoming.Rename | incoming.Claim | incoming.Remove | incoming.AddBot | incoming.Reorder | incoming.Configure | incoming.Entropy | incoming.Start | incoming.Ready | incoming.Pause | incoming.StandIn | incoming.EndMatch | incoming.Rematch | incoming.Move | incoming.Draft | incoming.RackLayout | incoming.Hint | incoming.Chat;
}

export namespace outgoing {
  type Status = "lobby" | "playing" | "between" | "finished";
  type SeatInfo = {
    name: string;
    bot: string | null;
    stand_in: boolean;
    ready: boolean;
  };
  type RuleInfo = {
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
    status: "lobby" | "playing" | "between" | "finished";
    paused: boolean;
    starting: boolean;
    round: number;
    seats: Array<outgoing.SeatInfo>;
    host: number;
    min_seats: number;
    max_seats: number;
    commitment: string | null;
    round_commitment: string | null;
    rematch: string | null;
  };
  type You = {
    seats: Array<number>;
    host: boolean;
    keys: Record<string, string>;
    entropy_for: string | null;
  };
  type Play = {
    step: number;
    turn: number;
    to_move: number | null;
    views: Record<string, Record<string, unknown>>;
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
    kind: "deal" | "move" | "result" | "hint";
    text: string;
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
  };
  type HintAnswer = {
    type: "hint";
    seat: number;
    step: number;
    level: number;
    hint: Record<string, unknown>;
  };
  type Outgoing = outgoing.Update | outgoing.Ok | outgoing.Refused | outgoing.HintAnswer;
}

export namespace bodies {
  type NewRoom = {
    name: string;
    game?: string;
    rules?: Record<string, unknown>;
    companions?: Array<string>;
    bots?: Array<string | null>;
    hints?: boolean;
    start?: boolean;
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
  };
  type Refusal = {
    code: string;
    reason: string;
    tiles: Array<string>;
  };
}

export namespace sheets {
  type RackDocument = {
    points?: number;
    numbers?: Array<number>;
    opened?: boolean;
    could_have_opened?: boolean;
    laid?: number;
  };
  type RoundDocument = {
    racks?: Array<sheets.RackDocument>;
    scores?: Array<number>;
    winner?: number | null;
  };
  type SheetDocument = {
    players: Array<string>;
    rules?: Record<string, unknown>;
    rounds?: Array<sheets.RoundDocument>;
    first_starter?: number;
    stopped?: boolean;
  };
}
