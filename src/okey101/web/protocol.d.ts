// Written by `python -m tools.page_types` from the server's types.
export type ClientMessage = Hello | Ping | Sit | Claim | Leave | SetSeat | Remove | Configure | Start | CommitSeed | RevealSeed | Play | TakeBack | Resume | CallClock | GoOn | Ready | Chat | Rematch | Arrange | Ask | CatchUp | See;
export type ServerMessage = Welcome | State | Changes | Done | Refused | Worth | Answer | Missed | Seen | Pong;
export type Move = Draw | Take | Return | Show | Lay | Add | Swap | Discard;
export type PadCommand = WriteHand | EraseHand | WriteFine | EraseFine | Undo | ConfigurePad | EndPad | ReopenPad;
export type PadClientMessage = Hello | Ping | WriteHand | EraseHand | WriteFine | EraseFine | Undo | ConfigurePad | EndPad | ReopenPad;
export type PadServerMessage = PadWelcome | PadState | PadChanges | Done | Refused | Pong;
export type TournamentCommand = StartRound | TakeBackRound | SetTime | SetRounds | AddEntrant | Withdraw | Replace | NoShow | SetResult;
export type TournamentServerMessage = TournamentWelcome | TournamentState | TournamentChanges | Done | Refused | Pong;
export type ClubCommand = JoinClub | ClaimName | AnswerClaim | AddNames | RenameMember | SetAdmin | RemoveMember | ReleaseName | ConfigureClub | EndSeason | RenameSeason | ReplaceLink | DeleteClub | StartMatch | AddMatch | AddPaperMatch | SetPlayers | StrikeMatch;
export interface Add {
  do: "add";
  seat: number;
  tile: string;
  meld: number;
  end?: "high" | "low" | null;
}
export interface AddEntrant {
  type: "add_entrant";
  id: string;
  name: string;
}
export interface AddMatch {
  type: "add_match";
  id: string;
  source: string;
  members: [number | null, number | null, number | null, number | null];
}
export interface AddNames {
  type: "add_names";
  id: string;
  names: string;
}
export interface AddPaperMatch {
  type: "add_paper";
  id: string;
  seats: [ClubChair, ClubChair, ClubChair, ClubChair];
  totals: [number, number, number, number];
  hands: number;
  at: number;
  teams?: boolean;
}
export interface Address {
  origin: string;
  adapter: string | null;
}
export interface Answer {
  type: "answer";
  id: string;
  melds?: Array<Meld> | null;
  usable?: boolean | null;
  moves?: Array<Draw | Take | Return | Show | Lay | Add | Swap | Discard> | null;
  reason?: string | null;
  details?: { [key: string]: string | number | Array<string> } | null;
  for_match?: "ahead" | "behind" | "close" | null;
}
export interface AnswerClaim {
  type: "answer_claim";
  id: string;
  player: string;
  member: number;
  agreed: boolean;
}
export interface Arrange {
  type: "arrange";
  id: string;
  groups: Array<Array<string>>;
  layout: string;
}
export interface Ask {
  type: "ask";
  id: string;
  question: "adds" | "hint" | "melds" | "pairs" | "take";
  spare?: Array<string>;
}
export interface BestHand {
  code: string;
  hand: number;
  seat: number;
  score: number;
  at: number | null;
}
export interface Block {
  player: string;
  blocked?: boolean;
}
export interface Board {
  rules: Rules;
  teams: boolean;
  dealer: number;
  indicator: string;
  okey: string;
  on_turn: number;
  rack_sizes: Array<number>;
  stock_size: number;
  phase: "draw" | "over" | "play" | "redraw";
  turn: number;
  taken: string | null;
  piles: Array<Array<string>>;
  melds: Array<TableMeld>;
  openings: Array<Opening | null>;
  fines: Array<Fine>;
  moves: Array<Draw | Take | Return | Show | Lay | Add | Swap | Discard>;
}
export interface BoardView {
  dealer: number;
  indicator: string;
  okey: string;
  on_turn: number;
  phase: "draw" | "over" | "play" | "redraw";
  turn: number;
  taken: string | null;
  rack_sizes: Array<number>;
  stock_size: number;
  piles: Array<Array<string>>;
  melds: Array<TableMeld>;
  openings: Array<Opening | null>;
  fines: Array<Fine>;
  move_count: number;
}
export interface BotLost {
  level: "expert" | "greedy" | "novice";
  figures: PointsLost;
}
export interface CallClock {
  type: "call_clock";
  id: string;
  step: number;
}
export interface Card {
  path: string;
  table: number | null;
  entrant: number | null;
  member: number | null;
  qr: string | null;
}
export interface CatchUp {
  type: "catch_up";
  id: string;
}
export interface Changes {
  type: "changes";
  version: number;
  step: number;
  now: number;
  deadline: number | null;
  moves: Array<Draw | Take | Return | Show | Lay | Add | Swap | Discard>;
  board?: { [key: string]: unknown };
  room?: { [key: string]: unknown };
  chat?: Array<ChatLine>;
  you?: OwnView | null;
}
export interface Chat {
  type: "chat";
  id: string;
  text?: string;
  phrase?: "bye" | "good_luck" | "hello" | "hurry" | "sorry" | "tea" | "thanks" | "well_played" | null;
  to?: number | null;
}
export interface ChatLine {
  number: number;
  seat: number;
  name: string;
  text: string;
  phrase: "bye" | "good_luck" | "hello" | "hurry" | "sorry" | "tea" | "thanks" | "well_played" | null;
  player: string | null;
  to: number | null;
}
export interface Claim {
  type: "claim";
  id: string;
  seat: number | null;
  name?: string;
  avatar?: number | null;
}
export interface ClaimName {
  type: "claim";
  id: string;
  member: number | null;
}
export interface ClubChair {
  member?: number | null;
  guest?: string;
}
export interface ClubChart {
  after: Array<number>;
  lines: Array<ClubLine>;
}
export interface ClubClaim {
  player: PlayerView;
  member: number;
  at: number;
  number: number;
  joined_as: number | null;
}
export interface ClubDone {
  code: string;
  source: string | null;
  season: number | null;
}
export interface ClubLine {
  member: number;
  scores: Array<number>;
}
export interface ClubMatch {
  id: string;
  kind: "pad" | "paper" | "table";
  source: string | null;
  at: number;
  teams: boolean;
  hands: number;
  seats: Array<ClubSeat>;
  over: boolean;
  struck: boolean;
  unsure: boolean;
}
export interface ClubMember {
  id: number;
  name: string;
  avatar: number | null;
  admin: boolean;
  former: boolean;
}
export interface ClubRecord {
  members: [number, number];
  won: number;
  drawn: number;
  lost: number;
}
export interface ClubSeason {
  number: number;
  name: string | null;
  ended_at: number | null;
}
export interface ClubSeat {
  member: number | null;
  name: string;
  bot: boolean;
  total: number;
  place: number | null;
  points: number | null;
}
export interface ClubSettings {
  hands?: number | null;
  teams?: boolean;
  rules?: Rules;
}
export interface ClubStanding {
  rank: number;
  member: number;
  score: number;
  matches: number;
  hands: number;
  wins: number;
  mean: number;
}
export interface ClubView {
  id: string;
  title: string;
  settings: ClubSettings;
  you: number | null;
  members: Array<ClubMember>;
  claims: Array<ClubClaim>;
  seasons: Array<ClubSeason>;
  season: number;
  imagined_hands: number;
  standings: Array<ClubStanding>;
  rivals: Array<ClubRecord>;
  partners: Array<ClubRecord>;
  chart: ClubChart;
  playing: Array<ClubMatch>;
  matches: Array<ClubMatch>;
  more: boolean;
}
export interface Coaching {
  verdicts: Array<Verdict> | null;
  hands: Array<Split | null>;
  match: Split | null;
  reasons_to_come: boolean;
}
export interface CommitSeed {
  type: "commit_seed";
  id: string;
  hand: number;
  hash: string;
}
export interface Configure {
  type: "configure";
  id: string;
  settings: Settings;
}
export interface ConfigureClub {
  type: "configure";
  id: string;
  title?: string | null;
  settings?: ClubSettings | null;
}
export interface ConfigurePad {
  type: "configure";
  id: string;
  settings: PadSettings;
  replaces?: PadSettings;
}
export interface Created {
  code: string;
  token: string;
}
export interface Daily {
  day: string;
  next_at: number;
  streak: number;
  own: DailyTry | null;
}
export interface DailyTry {
  day: string;
  code: string;
  closes_at: number | null;
  unranked: "late" | "seen" | null;
  score: number | null;
  place: number | null;
  players: number | null;
  expert: number | null;
}
export interface Day {
  at: number;
  hands: number;
  score: number;
}
export interface DealView {
  stage: "commit" | "dealt" | "reveal";
  shares: Array<Share>;
  dropped: Array<number>;
}
export interface Decision {
  move: number;
  played: Array<Draw | Take | Return | Show | Lay | Add | Swap | Discard>;
  best: Array<Draw | Take | Return | Show | Lay | Add | Swap | Discard>;
  loss: number;
  ci95: number;
  mistake: boolean;
  reason: string | null;
  praise: string | null;
  details: Details;
  for_match: MatchAdvice | null;
}
export interface DecisionAt {
  code: string;
  hand: number;
  move: number;
}
export interface DeleteClub {
  type: "delete";
  id: string;
}
export interface Details {
  tile?: string | null;
  other?: string | null;
  tiles?: Array<string>;
  others?: Array<string>;
  size?: number | null;
  points?: number | null;
  count?: number | null;
  versus?: number | null;
  okeys?: number;
  last_turn?: boolean;
}
export interface DeviceView {
  id: string;
  system: string;
  added: number;
  seen: number;
  is_this: boolean;
}
export interface Discard {
  do: "discard";
  seat: number;
  tile: string;
}
export interface Done {
  type: "done";
  id: string;
  version: number;
}
export interface Draw {
  do: "draw";
  seat: number;
}
export interface DrawnTable {
  names: Array<string>;
  entrants: Array<number>;
  group: number | null;
}
export interface DueMistakes {
  due: Array<DecisionAt>;
}
export interface EditPlayer {
  name?: string | null;
  avatar?: number | null;
  key?: boolean;
}
export interface EndPad {
  type: "end_pad";
  id: string;
  after?: number;
}
export interface EndSeason {
  type: "end_season";
  id: string;
  season: number;
  name: string;
}
export interface EntrantView {
  names: Array<string>;
  withdrawn: boolean;
  links: Array<number>;
}
export interface Entry {
  opened?: "melds" | "pairs" | null;
  finished?: boolean;
  with_okey?: boolean;
  elden?: boolean;
  left?: Array<number>;
  okeys?: number;
}
export interface EraseFine {
  type: "erase_fine";
  id: string;
  hand: number;
  fine: string;
}
export interface EraseHand {
  type: "erase_hand";
  id: string;
  hand: number;
  replaces?: [Entry, Entry, Entry, Entry] | null;
}
export interface Estimate {
  mean: number;
  low: number;
  high: number;
}
export interface Fairness {
  shares: Array<Share>;
  dealer_by_lot: boolean;
}
export interface Figures {
  matches: number;
  wins: number;
  hands: number;
  score: number;
  opened: number;
  unopened: number;
  finished: number;
  fined: number;
  fines: number;
  days: Array<Day>;
  best: Array<BestHand>;
}
export interface Fine {
  seat: number;
  reason: "false_opening" | "fed" | "fitting_discarded" | "indicator_shown" | "okey_discarded" | "other" | "tile_returned";
  points: number;
  tile?: string | null;
}
export interface FormerPlayer {
  hand: number;
  seat: number;
  name: string;
  bot: string | null;
}
export interface FoundClub {
  id: string;
  title: string;
  name: string;
  names?: string;
  settings?: ClubSettings;
}
export interface GoOn {
  type: "go_on";
  id: string;
}
export interface GroupWorth {
  meld: Meld;
  value: number;
}
export interface HandIn {
  tokens: Array<HeldToken>;
}
export interface HeldToken {
  code: string;
  token: string;
}
export interface Hello {
  type: "hello";
  token?: string | null;
  changes?: boolean;
  seeds?: boolean;
  holds?: boolean;
  program?: boolean;
}
export interface Hosting {
  addresses: Array<Address>;
  wifi: "closed" | "open" | null;
  tunnel: "failed" | "open" | "starting" | null;
}
export interface JoinClub {
  type: "join";
  id: string;
  name: string;
}
export interface KindLost {
  kind: "building" | "feeding" | "fine" | "finish" | "okey" | "opening" | "other" | "shedding";
  lost: Estimate;
}
export interface Lay {
  do: "lay";
  seat: number;
  melds: Array<Meld>;
}
export interface Leader {
  player: PlayerView;
  rating: number;
  matches: number;
}
export interface Leave {
  type: "leave";
  id: string;
}
export interface Links {
  organiser: string;
  cards: Array<Card>;
}
export interface MatchAdvice {
  position: "ahead" | "behind" | "close";
  moves: Array<Draw | Take | Return | Show | Lay | Add | Swap | Discard>;
  points: number;
  chance: number;
}
export interface MatchInClub {
  code: string;
  match: ClubMatch;
}
export interface MatchInClubs {
  clubs: Array<MatchInClub>;
}
export interface MatchView {
  code: string | null;
  hands: number;
  length: number;
  totals: Array<number>;
  ended: boolean;
  by_organiser: boolean;
}
export interface Me {
  player: PlayerView | null;
  others: Array<PlayerView>;
  blocked: Array<PlayerView>;
  devices: Array<DeviceView>;
  has_recovery_code: boolean;
  key: string | null;
}
export interface Meld {
  run?: Array<string> | null;
  group?: Array<string> | null;
  pair?: Array<string> | null;
}
export interface Missed {
  type: "missed";
  id: string;
  turns: Array<MissedTurn>;
}
export interface MissedTurn {
  hand: number;
  moves: Array<Draw | Take | Return | Show | Lay | Add | Swap | Discard>;
  got: string | null;
}
export interface NamedFine {
  reason: "false_opening" | "fed" | "fitting_discarded" | "indicator_shown" | "okey_discarded" | "other" | "tile_returned";
  points: number | null;
}
export interface NewCode {
  kind: "link" | "recovery";
}
export interface NewDaily {
  name: string;
  pace: "fast" | "instant" | "normal" | "slow";
}
export interface NewLesson {
  lesson: "adding" | "finishing" | "melds" | "okey" | "opening" | "pairs" | "taking";
  name: string;
  rules: Rules;
}
export interface NewReport {
  name: string;
  reason: "chat" | "cheating" | "name" | "stalling";
}
export interface NewTable {
  name: string;
  settings?: Settings;
  bots?: ["expert" | "greedy" | "novice", "expert" | "greedy" | "novice", "expert" | "greedy" | "novice"] | null;
  private_chat?: boolean;
}
export interface NewTournament {
  title?: string;
  teams?: boolean;
  format?: "groups" | "rounds";
  rounds?: number;
  draw?: "at_once" | "by_standings";
  best_of?: 1 | 3;
  hands?: number;
  rules?: Rules;
  minutes?: number | null;
  online?: boolean;
  clock?: 0 | 30 | 60 | 90;
  aids?: boolean;
  pace?: "fast" | "instant" | "normal" | "slow";
  entrants: Array<string>;
  language?: "en" | "tr";
}
export interface NewTry {
  code: string;
  hand: number;
  move: number;
  name: string;
  came_back: boolean;
}
export interface NoShow {
  type: "no_show";
  id: string;
  round: number;
  table: number;
  absent: Array<number>;
  play_on?: boolean;
  confirmed?: boolean;
}
export interface Opener {
  tile: string;
  value: number | null;
  pairs: number | null;
}
export interface Opening {
  kind: "melds" | "pairs";
  size: number;
  turn: number;
}
export interface OwnClub {
  id: string;
  code: string;
  title: string;
  members: number;
  claims: number;
}
export interface OwnClubs {
  clubs: Array<OwnClub>;
}
export interface OwnMatch {
  table: Summary;
  seat: number | null;
  hands: Array<[number, number]>;
}
export interface OwnMatches {
  matches: Array<OwnMatch>;
  more: boolean;
}
export interface OwnPad {
  code: string;
  at: number;
  names: Array<string>;
  totals: Array<number>;
  hand: number | null;
  hands: number;
  title: string;
  teams: boolean;
  until_ended: boolean;
}
export interface OwnPads {
  pads: Array<OwnPad>;
  more: boolean;
}
export interface OwnRating {
  rating: number;
  provisional: boolean;
  matches: number;
  changes: Array<RatingChange>;
}
export interface OwnTournament {
  code: string;
  title: string;
  status: "between_rounds" | "finished" | "playing" | "ready";
  entrants: number;
  created: number;
}
export interface OwnView {
  seat: number;
  rack: Array<string>;
  can: Array<"add" | "discard" | "draw" | "lay_melds" | "lay_pairs" | "return" | "show" | "take" | "take_back">;
  melds_needed: number;
  pairs_needed: number;
  rack_points: number;
  fined: Array<string>;
  last_turn: boolean;
  surely_last_turn: boolean;
  pairs_held: number;
}
export interface PadChanges {
  type: "changes";
  version: number;
  pad: { [key: string]: unknown };
}
export interface PadHandView {
  dealer: number;
  entries: Array<Entry> | null;
  scores: Array<Score> | null;
  fines: { [key: string]: Fine };
  points: Array<number>;
  standings: Array<Standing>;
}
export interface PadSettings {
  names: [string, string, string, string];
  teams?: boolean;
  hands?: number | null;
  rules?: Rules;
  first_dealer?: number;
  title?: string;
}
export interface PadState {
  type: "state";
  version: number;
  pad: PadView;
}
export interface PadView {
  settings: PadSettings;
  hands: Array<PadHandView>;
  hand: number | null;
  totals: Array<number>;
  standings: Array<Standing>;
  named_fines: Array<NamedFine>;
  last_change: WriteHand | EraseHand | WriteFine | EraseFine | null;
  undoable: Array<Undoable>;
  ended_after: number | null;
  tournament: string | null;
  cancelled: boolean;
}
export interface PadWelcome {
  type: "welcome";
  keeper: boolean;
  as_player?: boolean;
}
export interface Ping {
  type: "ping";
}
export interface Plan {
  points: Array<number>;
  bye_points: number;
  tables: number;
  byes: number;
  rounds: number;
  groups: Array<number>;
  knockout_byes: number;
}
export interface Play {
  type: "play";
  id: string;
  step: number;
  moves: Array<Draw | Take | Return | Show | Lay | Add | Swap | Discard>;
}
export interface PlayerView {
  id: string;
  name: string;
  avatar: number;
}
export interface PointsLost {
  hands: number;
  lost: Estimate;
  kinds: Array<KindLost>;
}
export interface Pong {
  type: "pong";
}
export interface Position {
  racks: Array<SortedRack>;
  board: BoardView;
  next_draw: string | null;
  offered: string | null;
}
export interface Practice {
  kind: "daily" | "lesson" | "retry";
  name: string;
  first_move?: number;
}
export interface Preview {
  entrants: Array<string>;
  plan: Plan;
}
export interface Progress {
  own: PointsLost | null;
  work_on: "building" | "feeding" | "fine" | "finish" | "okey" | "opening" | "other" | "shedding" | null;
  weeks: Array<WeekLost>;
  bots: Array<BotLost>;
  waiting: number;
  left_out: number;
}
export interface QueueCounts {
  singles: number;
  teams: number;
  playing: number;
}
export interface QueueView {
  counts: QueueCounts;
  settings: Settings;
}
export interface RackAnswer {
  indicator: string;
  okey: string;
  rack: Array<string>;
  melds: Array<TableMeld>;
  value: number;
  melds_needed: number;
  pairs: Array<TableMeld>;
  pairs_needed: number;
  opens_with_melds: boolean;
  opens_with_pairs: boolean;
  lacks_discard: boolean;
  discard: string | null;
  openers: Array<Opener>;
}
export interface RackQuestion {
  indicator: string;
  tiles?: string;
  rules?: Rules;
  melds_to_beat?: number;
  pairs_to_beat?: number;
}
export interface RatingChange {
  code: string;
  at: number;
  before: number;
  after: number;
}
export interface Ready {
  type: "ready";
  id: string;
  hand: number;
}
export interface Record {
  format: 1;
  rules?: Rules;
  teams?: boolean;
  dealer: number;
  indicator: string;
  racks: Array<Array<string>>;
  stock: Array<string>;
  moves: Array<Draw | Take | Return | Show | Lay | Add | Swap | Discard>;
  scores?: Array<number> | null;
  fairness?: Fairness | null;
}
export interface Refused {
  type: "refused";
  id: string | null;
  error: string;
  details: { [key: string]: string | number | Array<string> };
  message: string;
}
export interface ReleaseName {
  type: "release_name";
  id: string;
  member: number;
}
export interface Rematch {
  type: "rematch";
  id: string;
}
export interface Remove {
  type: "remove";
  id: string;
  name: string;
}
export interface RemoveMember {
  type: "remove_member";
  id: string;
  member: number;
  removed?: boolean;
}
export interface RenameMember {
  type: "rename_member";
  id: string;
  member: number;
  name: string;
}
export interface RenameSeason {
  type: "rename_season";
  id: string;
  season: number;
  name: string;
}
export interface ReopenPad {
  type: "reopen_pad";
  id: string;
}
export interface Replace {
  type: "replace";
  id: string;
  entrant: number;
  name: string;
  member?: number;
  same_person?: boolean;
}
export interface ReplaceLink {
  type: "replace_link";
  id: string;
}
export interface ResultView {
  racks: Array<Array<string>>;
  scores: Array<Score>;
  record: Record;
}
export interface Resume {
  type: "resume";
  id: string;
}
export interface Return {
  do: "return";
  seat: number;
}
export interface RevealSeed {
  type: "reveal_seed";
  id: string;
  hand: number;
  seed: string;
}
export interface ReviewRequest {
  hand: number;
  seat: number;
}
export interface RoomView {
  code: string;
  status: "dealing" | "finished" | "lobby" | "playing" | "scored";
  settings: Settings;
  created: number;
  seats: Array<SeatView | null>;
  host: number | null;
  hand: number;
  sheet: Array<Array<number>>;
  totals: Array<number>;
  standings: Array<Standing>;
  former: Array<FormerPlayer>;
  is_rematch: boolean;
  matched: boolean;
  abandoned: Array<number>;
  closed: boolean;
  practice: Practice | null;
  paused: boolean;
  deal: DealView | null;
  result: ResultView | null;
  chat: Array<ChatLine>;
  rematch: string | null;
  chat_rule: "open" | "phrases" | "seated";
  visitors: Array<VisitorView>;
  on_hold: boolean;
  fines: Array<Array<Fine>>;
  stand_in_turns: Array<Array<number>>;
  tournament: string | null;
}
export interface RoundStart {
  at: number;
  ends_at: number | null;
}
export interface RoundView {
  stage: "groups" | "knockout" | "rounds";
  tables: Array<DrawnTable>;
  byes: Array<number>;
  last_of: number | null;
  from_results: boolean;
}
export interface Rules {
  wrap?: boolean;
  indicator_bonus?: boolean;
  return_fine?: boolean;
  rising_opening?: "all" | "off" | "opponents";
  add_when_opening?: boolean;
  okey_swap?: boolean;
  pairs_after_melds?: boolean;
  feeding_fine?: boolean;
  pairs_finish_doubles?: boolean;
  doubles_stack?: boolean;
  elden_only_first?: boolean;
  partner_cleared?: boolean;
}
export interface Score {
  kind: "cleared" | "finished" | "opened" | "pairs" | "unopened";
  parts: Array<number>;
  rack_factor: number;
  table_factor: number;
  doubles: Array<"elden" | "okey" | "pairs">;
  fines: Array<Fine>;
  total: number;
}
export interface SeatView {
  name: string;
  bot: "expert" | "greedy" | "novice" | "program" | null;
  online: boolean;
  stand_in: boolean;
  ready: boolean;
  player: string | null;
  avatar: number | null;
}
export interface See {
  type: "see";
  id: string;
}
export interface Seen {
  type: "seen";
  id: string;
  step: number;
  view: View;
}
export interface SetAdmin {
  type: "set_admin";
  id: string;
  member: number;
  admin: boolean;
}
export interface SetPlayers {
  type: "set_players";
  id: string;
  match: string;
  members: [number | null, number | null, number | null, number | null];
}
export interface SetResult {
  type: "set_result";
  id: string;
  round: number;
  table: number;
  totals: Array<number> | null;
  hands?: number | null;
  match?: number;
  replaces?: Array<number> | null;
  confirmed?: boolean;
}
export interface SetRounds {
  type: "set_rounds";
  id: string;
  rounds: number;
}
export interface SetSeat {
  type: "set_seat";
  id: string;
  seat: number;
  bot: "expert" | "greedy" | "novice" | null;
}
export interface SetTime {
  type: "set_time";
  id: string;
  round: number;
  minutes: number | null;
}
export interface Settings {
  hands: 1 | 3 | 5 | 7 | 9 | 11;
  teams: boolean;
  rules: Rules;
  clock: 0 | 30 | 60 | 90;
  aids: boolean;
  listed: boolean;
  pace: "fast" | "instant" | "normal" | "slow";
}
export interface Share {
  seat: number | null;
  hash: string;
  seed: string | null;
}
export interface Show {
  do: "show";
  seat: number;
}
export interface SignIn {
  code: string;
  look?: boolean;
  attempt?: string | null;
  key?: boolean;
}
export interface SignInCode {
  code: string;
  expires: number | null;
}
export interface SignOut {
  device: string;
}
export interface Sit {
  type: "sit";
  id: string;
  seat: number;
  name: string;
  avatar?: number | null;
}
export interface Site {
  share_origin: string | null;
  local_only: boolean;
  options: { [key: string]: boolean | string };
  presets: { [key: string]: Rules };
  keep_days: number;
  hosting: Hosting | null;
  offline_site: string | null;
}
export interface SortedRack {
  melds: Array<Array<string>>;
  loose: Array<string>;
  kind: "melds" | "pairs";
  worth: number;
  needed: number;
}
export interface Split {
  score: number;
  deal: number;
  luck: number;
  skill: number;
  stand_in: number;
}
export interface Standing {
  seats: Array<number>;
  total: number;
  place: number;
  gap: number;
}
export interface StandingRow {
  place: number;
  entrant: number;
  name: string;
  points: number;
  played: number;
  wins: number;
  byes: number;
  hands: number;
  total: number;
  average: number | null;
  withdrawn: boolean;
}
export interface Start {
  type: "start";
  id: string;
}
export interface StartMatch {
  type: "start";
  id: string;
  seats: [ClubChair, ClubChair, ClubChair, ClubChair];
  online?: boolean;
  teams?: boolean | null;
  hands?: number | null;
}
export interface StartRound {
  type: "start_round";
  id: string;
  round: number;
}
export interface State {
  type: "state";
  version: number;
  step: number;
  now: number;
  deadline: number | null;
  board: BoardView | null;
  moves: Array<Draw | Take | Return | Show | Lay | Add | Swap | Discard>;
  you: OwnView | null;
  room?: RoomView;
}
export interface StrikeMatch {
  type: "strike";
  id: string;
  match: string;
  struck?: boolean;
}
export interface Summary {
  code: string;
  status: "dealing" | "finished" | "lobby" | "playing" | "scored";
  settings: Settings;
  created: number;
  seats: Array<SeatView | null>;
  host: number | null;
  hand: number;
  sheet: Array<Array<number>>;
  totals: Array<number>;
  standings: Array<Standing>;
  former: Array<FormerPlayer>;
  is_rematch: boolean;
  matched: boolean;
  abandoned: Array<number>;
  closed: boolean;
  practice: Practice | null;
}
export interface Swap {
  do: "swap";
  seat: number;
  tile: string;
  meld: number;
}
export interface TableMeld {
  kind: "group" | "pair" | "run";
  tiles: Array<string>;
  owner: number;
  numbers: Array<number>;
  colour: string | null;
  low: Array<string>;
  high: Array<string>;
  swaps: Array<[string, number]>;
}
export interface TableResult {
  matches: Array<MatchView>;
  absent: Array<number>;
  play_on: boolean;
  points: Array<number> | null;
  changed_after_draw: boolean;
}
export interface Take {
  do: "take";
  seat: number;
}
export interface TakeBack {
  type: "take_back";
  id: string;
  step: number;
}
export interface TakeBackRound {
  type: "take_back_round";
  id: string;
  round: number;
  confirmed?: boolean;
}
export interface Ticket {
  counts: QueueCounts;
  table: string | null;
  waited: number;
  partner: PlayerView | null;
  offers: Array<"bots" | "seat">;
}
export interface TournamentChanges {
  type: "changes";
  version: number;
  tournament: { [key: string]: unknown };
  results: { [key: string]: TableResult };
}
export interface TournamentSettings {
  title: string;
  teams: boolean;
  format: "groups" | "rounds";
  rounds: number;
  draw: "at_once" | "by_standings";
  best_of: 1 | 3;
  hands: number;
  rules: Rules;
  minutes: number | null;
  online: boolean;
  clock: 0 | 30 | 60 | 90;
  aids: boolean;
  pace: "fast" | "instant" | "normal" | "slow";
}
export interface TournamentState {
  type: "state";
  version: number;
  tournament: TournamentView;
}
export interface TournamentView {
  settings: TournamentSettings;
  plan: Plan;
  status: "between_rounds" | "finished" | "playing" | "ready";
  entrants: Array<EntrantView>;
  rounds: Array<RoundView>;
  drawing: boolean;
  started: Array<RoundStart>;
  results: { [key: string]: TableResult };
  standings: Array<StandingRow>;
  groups: Array<Array<StandingRow>>;
}
export interface TournamentWelcome {
  type: "welcome";
  organiser: boolean;
  now: number;
}
export interface Try {
  source: DecisionAt;
  came_back: boolean;
  drawn: string | null;
  offered: string | null;
  bots_for_people: boolean;
  verdict: TryVerdict | null;
  afterwards: "comes_back" | "learned" | null;
  next_in_hand: DecisionAt | null;
  due: Array<DecisionAt>;
}
export interface TryQuestion {
  token: string | null;
}
export interface TryVerdict {
  grade: "better" | "mistake" | "no_mistake" | "right";
  decision: Decision;
  loss_before: number;
  was_mistake: boolean;
  is_repeat: boolean;
}
export interface Undo {
  type: "undo";
  id: string;
  change: string;
}
export interface Undoable {
  command: WriteHand | EraseHand | WriteFine | EraseFine;
  entries: Array<Entry> | null;
  fine: Fine | null;
}
export interface Verdict {
  decision: Decision;
  better: BoardView | null;
  stand_in: boolean;
  hinted: boolean;
  needed: Array<number>;
  to_win: BoardView | null;
}
export interface View {
  seat: number;
  rack: Array<string>;
  board: Board;
  standings: Array<Standing>;
  hands_left: number;
}
export interface VisitorView {
  name: string;
  player: string | null;
  claim: number | null;
}
export interface Wait {
  teams?: boolean;
  party?: string | null;
  accept?: "bots" | "seat" | null;
}
export interface Walkthrough {
  table: Summary;
  moves: Array<Draw | Take | Return | Show | Lay | Add | Swap | Discard>;
  positions: Array<Position>;
  scores: Array<Score>;
}
export interface WantedLinks {
  token?: string | null;
  round?: number;
  qr_origin?: string | null;
}
export interface WeekLost {
  monday: string;
  hands: number;
  lost: Estimate | null;
}
export interface Welcome {
  type: "welcome";
  token: string;
  layout: string | null;
  player?: string | null;
  program?: boolean;
}
export interface Withdraw {
  type: "withdraw";
  id: string;
  entrant: number;
  withdrawn?: boolean;
}
export interface Worth {
  type: "worth";
  id: string;
  groups: Array<GroupWorth | null>;
  melds_value: number;
  pairs: number;
}
export interface WriteFine {
  type: "write_fine";
  id: string;
  hand: number;
  seat: number;
  reason: "false_opening" | "fed" | "fitting_discarded" | "indicator_shown" | "okey_discarded" | "other" | "tile_returned";
  number?: number;
  opened?: "melds" | "pairs";
  seen?: Array<string>;
  names?: [string, string, string, string];
}
export interface WriteHand {
  type: "write_hand";
  id: string;
  hand: number;
  entries: [Entry, Entry, Entry, Entry];
  correction?: boolean;
  replaces?: [Entry, Entry, Entry, Entry] | null;
  names?: [string, string, string, string];
}
