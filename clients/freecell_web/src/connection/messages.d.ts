// Written by scripts/message_types.py from the protocol's schema. Do not edit.

export type GetAccount = Record<string, never>;
export type GetHealth = Record<string, never>;
export type RevokeAllInvites = Record<string, never>;
export type GetSettings = Record<string, never>;
export type GetStaff = Record<string, never>;
export type GetOwnClubs = Record<string, never>;
export type UnwatchOwnClubs = Record<string, never>;
export type WatchOwnClubs = Record<string, never>;
export type GetDuels = Record<string, never>;
export type UnwatchDuels = Record<string, never>;
export type WatchDuels = Record<string, never>;
export type GetFriends = Record<string, never>;
export type UnwatchFriends = Record<string, never>;
export type WatchFriends = Record<string, never>;
export type GetInbox = Record<string, never>;
export type UnwatchInbox = Record<string, never>;
export type WatchInbox = Record<string, never>;
export type RevokeInvites = Record<string, never>;
export type CreateLink = Record<string, never>;
export type UnwatchAnyLive = Record<string, never>;
export type WatchAnyLive = Record<string, never>;
export type CancelMatch = Record<string, never>;
export type UnwatchModerationQueue = Record<string, never>;
export type WatchModerationQueue = Record<string, never>;
export type UnwatchNotices = Record<string, never>;
export type WatchNotices = Record<string, never>;
export type Ping = Record<string, never>;
export type GetPushSettings = Record<string, never>;
export type UnsubscribePush = Record<string, never>;
export type GetOpenRaces = Record<string, never>;

export interface Protocol {
  Messages: Messages;
  Replies: Replies;
  Requests: Requests;
}
export interface Messages {
  account: Account;
  "account.export": Export;
  "account.recovery": RecoveryCode;
  "account.signed_in": SignedIn;
  ack: Ack;
  "admin.health": Health;
  "admin.settings": SiteSettings;
  "admin.staff": Staff;
  "admin.use": Use;
  audience: Audience;
  calendar: Calendar;
  "challenge.declined": ChallengeDeclined;
  club: ClubReply;
  "club.closed": ClubClosed;
  "club.day": ClubDay;
  "club.race": ClubRace;
  "club.season": ClubSeason;
  "club.seasons": ClubSeasons;
  "club.table": ClubTable;
  "club.view": ClubView;
  "club.webhook": WebhookReply;
  "club.weeks": ClubWeeks;
  clubmates: Clubmates;
  clubs: OwnClubs;
  daily: Daily;
  "duel.score": DuelScore;
  duels: Duels;
  emblems: Emblems;
  error: Error;
  export: GameText;
  following: Following;
  friends: FriendList;
  "friends.link": FriendLink;
  game: Snapshot;
  "games.open": OpenGames;
  gauntlet: Gauntlet;
  ghosts: Ghosts;
  "ghosts.deal": GhostDeal;
  hint: Hint;
  import: Imported;
  inbox: Inbox;
  invite: Invite;
  journey: Journey;
  leaderboard: Leaderboard;
  link: SignInLink;
  live: Live;
  "live.any": AnyLive;
  log: Log;
  "match.found": MatchFound;
  "match.seekers": Seekers;
  medals: Medals;
  "moderation.case": Case;
  "moderation.log": ModerationLog;
  "moderation.queue": ModerationQueue;
  "moderation.replay": CaseReplay;
  "moderation.waiting": WaitingCases;
  notices: Notices;
  ok: Ok;
  outlook: Outlook;
  "owner.claimed": ServerClaimed;
  par: Par;
  played: Played;
  pong: Pong;
  profile: Profile;
  "profile.deals": WonDeals;
  "profile.games": PastGames;
  "profile.trends": Trends;
  push: PushSettings;
  puzzle: PuzzleReply;
  "puzzle.judged": Judged;
  "puzzle.progress": PuzzleProgress;
  "puzzle.records": PuzzleRecords;
  "puzzle.solution": PuzzleSolution;
  qr: QrCode;
  race: RaceSnapshot;
  "race.boards": OpenBoards;
  "race.closed": RaceClosed;
  "race.courses": RaceCourses;
  "race.head_to_head": HeadToHead;
  "race.reactions": RaceReactions;
  "races.open": OpenRaces;
  rating: Rating;
  relation: Relation;
  result: Outcome;
  "result.ruled": ResultRuled;
  review: Review;
  "review.progress": ReviewProgress;
  "review.try": TriedMove;
  rivals: Rivals;
  rush: RushInfo;
  site: SiteChanged;
  titles: Titles;
  tournament: TournamentSnapshot;
  "tournament.closed": TournamentClosed;
  "tournament.export": TournamentFile;
  "tournament.standings": TournamentStandings;
  tournaments: Tournaments;
  unwatched: Unwatched;
  welcome: Welcome;
}
export interface Account {
  type: "account";
  player: PlayerInfo;
  created_ms: number;
  claimed: boolean;
  devices: number;
  banned: boolean;
  ban_reason: string;
  moderator: boolean;
  owner: boolean;
  language: string | null;
}
export interface PlayerInfo {
  id: string;
  name: string;
  bot: boolean;
}
export interface Export {
  type: "account.export";
  sections: {
    [k: string]: unknown;
  };
  games: ExportedGame[];
  next: string | null;
}
export interface ExportedGame {
  game: GameInfo;
  start: Layout;
  actions: TimedAction[];
  standing: string;
  reason: string;
  reason_text: Text | null;
}
export interface GameInfo {
  id: string;
  player: string;
  name: string;
  bot: boolean;
  variant: string;
  cells: number | null;
  terms: Terms;
  origin: string;
  deal: number | null;
  day: string | null;
  race: string | null;
  seq: number;
  status: string;
  timed_out: boolean;
  paused: boolean;
  ranked: boolean;
  moves: number;
  home: number;
  solved: number;
  elapsed_ms: number;
  started_ms: number;
  board: Layout | null;
  hidden: Hidden | null;
}
export interface Terms {
  contests: {
    [k: string]: string;
  };
  help: string;
  undo: boolean;
  offline: boolean;
}
export interface Layout {
  columns: string[][];
  cells: (string | null)[];
  foundations: {
    [k: string]: string | null;
  };
}
export interface Hidden {
  contest: string;
  message: string;
  message_text: Text;
  opened_by: string[];
  variant: string | null;
  game: string | null;
  until_ms: number | null;
}
export interface Text {
  key: string;
  args: {
    [k: string]: string | number | Text | string[] | Text[];
  };
}
export interface TimedAction {
  action: string;
  elapsed_ms: number;
}
export interface RecoveryCode {
  type: "account.recovery";
  recovery_code: string;
}
export interface SignedIn {
  type: "account.signed_in";
  player: PlayerInfo;
  token: string;
  recovery_code: string | null;
}
export interface Ack {
  type: "ack";
  game: string;
  seq: number;
  status: string;
  moves: number;
  home: number;
  elapsed_ms: number;
  paused: boolean;
}
export interface Health {
  type: "admin.health";
  problems: Problem[];
  waiting: number;
  backs_up: boolean;
  last_backup_ms: number | null;
  disk: Space | null;
  memory: Space;
}
export interface Problem {
  kind: string;
  message: string;
  message_text: Text;
}
export interface Space {
  free_bytes: number;
  total_bytes: number;
}
export interface SiteSettings {
  type: "admin.settings";
  site: SiteFacts;
  fixed: string[];
  day_ends_ms: number;
}
export interface SiteFacts {
  name: string;
  contact: string | null;
  announcement: string | null;
  invite_only: boolean;
  day_zone: string;
}
export interface Staff {
  type: "admin.staff";
  moderators: StaffMember[];
}
export interface StaffMember {
  player: string;
  name: string;
  owner: boolean;
}
export interface Use {
  type: "admin.use";
  days: UseOfDay[];
}
export interface UseOfDay {
  day: string;
  players: number;
  newcomers: number;
  came_back: number;
  games: number;
  puzzles: number;
}
export interface Audience {
  type: "audience";
  game: string;
  watchers: number;
  reactions: Reaction[];
}
export interface Reaction {
  player: string;
  name: string;
  reaction: string;
}
export interface Calendar {
  type: "calendar";
  days: CalendarDay[];
}
export interface CalendarDay {
  day: string;
  total: number;
  won: boolean | null;
  won_late: boolean;
  dealt: boolean;
}
export interface ChallengeDeclined {
  type: "challenge.declined";
  player: PlayerInfo;
  race: string;
}
export interface ClubReply {
  type: "club";
  club: ClubInfo;
}
export interface ClubInfo {
  id: string;
  name: string;
  variant: string;
  code: string | null;
  members: ClubMember[];
  removed: ClubPlayer[];
  first_week: string;
  members_only: boolean;
  leading: string;
  handicaps_from: string;
  language: string;
  posts: string[];
  morning_hour: number;
}
export interface ClubMember {
  player: string;
  name: string;
  bot: boolean;
  role: string;
}
export interface ClubPlayer {
  player: string;
  name: string;
  bot: boolean;
}
export interface ClubClosed {
  type: "club.closed";
  club: string;
  code: string;
  message: string;
  text: Text;
}
export interface ClubDay {
  type: "club.day";
  club: string;
  day: string;
  held: boolean;
  entries: DayEntry[];
  share: string;
  share_text: Text[];
}
export interface DayEntry {
  player: string;
  name: string;
  bot: boolean;
  rank: number | null;
  points: number | null;
  elapsed_ms: number | null;
  moves: number | null;
  game: string | null;
}
export interface ClubRace {
  type: "club.race";
  race: string;
}
export interface ClubSeason {
  type: "club.season";
  club: string;
  day: string;
  last_day: string;
  handicap: boolean;
  closed: boolean;
  held: boolean;
  entries: SeasonEntry[];
  weeks: string[];
  lead: SeasonCourse[];
  honours: Honours | null;
  share: string;
  share_text: Text[];
}
export interface SeasonEntry {
  player: string;
  name: string;
  bot: boolean;
  rank: number;
  points: number;
  elapsed_ms: number;
}
export interface SeasonCourse {
  player: string;
  name: string;
  bot: boolean;
  points: number[];
}
export interface Honours {
  fastest: FastestDaily | null;
  streak: LongestStreak | null;
  improved: MostImproved | null;
}
export interface FastestDaily {
  player: string;
  name: string;
  bot: boolean;
  elapsed_ms: number;
  day: string;
  game: string;
}
export interface LongestStreak {
  player: string;
  name: string;
  bot: boolean;
  days: number;
}
export interface MostImproved {
  player: string;
  name: string;
  bot: boolean;
  before: number;
  after: number;
}
export interface ClubSeasons {
  type: "club.seasons";
  club: string;
  seasons: PastSeason[];
}
export interface PastSeason {
  day: string;
  closed: boolean;
  champions: ClubPlayer[];
  handicap_champions: ClubPlayer[];
  held: boolean;
}
export interface ClubTable {
  type: "club.table";
  club: string;
  day: string;
  handicap: boolean;
  closed: boolean;
  held: boolean;
  entries: TableEntry[];
  share: string;
  share_text: Text[];
}
export interface TableEntry {
  player: string;
  name: string;
  bot: boolean;
  rank: number;
  points: number;
  elapsed_ms: number;
  days: (number | null)[];
  dropped: number[];
  handicap: number;
}
export interface ClubView {
  type: "club.view";
  club: ClubInfo;
  today: ClubDay;
  table: ClubTable;
  handicap_table: ClubTable;
  closed_week: string;
  history: string;
  playing: {
    [k: string]: string;
  };
  begun: string[];
  race: string | null;
}
export interface WebhookReply {
  type: "club.webhook";
  webhook: WebhookInfo | null;
}
export interface WebhookInfo {
  service: string;
  posted_ms: number | null;
  problem: string | null;
  problem_text: Text | null;
  stopped: boolean;
}
export interface ClubWeeks {
  type: "club.weeks";
  club: string;
  weeks: PastWeek[];
}
export interface PastWeek {
  day: string;
  champions: TableEntry[];
  handicap_champions: TableEntry[];
  held: boolean;
}
export interface Clubmates {
  type: "clubmates";
  clubmates: Clubmate[];
}
export interface Clubmate {
  player: string;
  name: string;
  bot: boolean;
  playing: boolean;
}
export interface OwnClubs {
  type: "clubs";
  clubs: OwnClub[];
}
export interface OwnClub {
  id: string;
  name: string;
  variant: string;
  role: string;
  size: number;
  played_today: number;
  leading: string;
  points: number;
  rank: number | null;
  rank_today: number | null;
  handicap: number;
  needed_ms: number | null;
  needed_last_week_ms: number | null;
  leads_on_handicap: boolean;
}
export interface Daily {
  type: "daily";
  variant: string;
  day: string;
  ends_ms: number;
  closes_ms: number;
  deal: number | null;
  grade: number | null;
  attempt: string;
  game: string | null;
}
export interface DuelScore {
  type: "duel.score";
  won: number;
  lost: number;
  drawn: number;
}
export interface Duels {
  type: "duels";
  duels: Duel[];
}
export interface Duel {
  id: string;
  opponent: PlayerInfo;
  variant: string;
  deals: number;
  ends_ms: number;
  state: string;
  played: number;
  opponent_played: number;
  points: number;
  opponent_points: number;
  score: DuelScore;
  rematch: string | null;
}
export interface Emblems {
  type: "emblems";
  emblems: Emblem[];
}
export interface Emblem {
  name: string;
  shape: string;
  colour: string;
}
export interface Error {
  type: "error";
  code: string;
  message: string;
  reason: string;
  args: {
    [k: string]: unknown;
  };
  retry_ms: number | null;
}
export interface GameText {
  type: "export";
  game: string;
  board: string;
  solution: string;
}
export interface Following {
  type: "following";
  player: PlayerInfo;
  playing: Playing | null;
}
export interface Playing {
  game: string;
  variant: string;
  cells: number | null;
  terms: Terms;
  origin: string;
  deal: number | null;
  day: string | null;
  race: string | null;
}
export interface FriendList {
  type: "friends";
  friends: Friend[];
  incoming: PlayerInfo[];
  outgoing: PlayerInfo[];
  blocked: PlayerInfo[];
  privacy: string;
}
export interface Friend {
  id: string;
  name: string;
  bot: boolean;
  online: boolean;
  playing: Playing | null;
}
export interface FriendLink {
  type: "friends.link";
  code: string;
}
export interface Snapshot {
  type: "game";
  game: GameInfo;
}
export interface OpenGames {
  type: "games.open";
  games: GameInfo[];
}
export interface Gauntlet {
  type: "gauntlet";
  wins: number;
  held: number;
  longest: number;
  game: string | null;
  number: number;
  grade: number;
  limit_ms: number;
  ended_by: GameInfo | null;
}
export interface Ghosts {
  type: "ghosts";
  game: string;
  ghosts: Ghost[];
}
export interface Ghost {
  role: string;
  player: string;
  name: string;
  game: string;
  elapsed_ms: number;
  moves: number;
  progress: [number, number, ...unknown[]][];
  course: [number, number, ...unknown[]][];
}
export interface GhostDeal {
  type: "ghosts.deal";
  deal: number | null;
}
export interface Hint {
  type: "hint";
  verdict: string;
  move: string | null;
  undos: number | null;
  seq: number;
  ranked: boolean;
  reason: HintReason | null;
}
export interface HintReason {
  kind: string;
  text: string;
  sentence: Text;
  moves: number;
  card: string | null;
  pile: string | null;
}
export interface Imported {
  type: "import";
  variant: string;
  deal: number | null;
  start: Layout;
  actions: string[];
  wins: boolean;
  summary: string;
  summary_text: Text | null;
  dialect: string;
  dialect_texts: Text[];
}
export interface Inbox {
  type: "inbox";
  items: InboxItem[];
}
export interface InboxItem {
  id: string;
  kind: string;
  subject: string;
  link: string;
  at_ms: number;
  read: boolean;
  message: string;
  message_text: Text;
  player: PlayerInfo | null;
  until_ms: number | null;
}
export interface Invite {
  type: "invite";
  code: string;
  uses: number;
  expires_ms: number;
}
export interface Journey {
  type: "journey";
  won: number;
  helped: number;
  tried: number;
  next: number | null;
  stretches: Stretch[];
}
export interface Stretch {
  first: number;
  marks: string;
}
export interface Leaderboard {
  type: "leaderboard";
  total: number;
  entries: Entry[];
  own: Entry | null;
  percentile: number | null;
  offset: number;
  day: string | null;
  histogram: Histogram | null;
  key: string | null;
}
export interface Entry {
  rank: number;
  player: string;
  name: string;
  bot: boolean;
  game: string | null;
  elapsed_ms: number | null;
  moves: number | null;
  points: number | null;
  wins: number | null;
  rating: number | null;
  streak: number | null;
}
export interface Histogram {
  from_ms: number;
  step_ms: number;
  counts: number[];
}
export interface SignInLink {
  type: "link";
  code: string;
  player: PlayerInfo;
  expires_ms: number;
}
export interface Live {
  type: "live";
  games: LiveEntry[];
}
export interface LiveEntry {
  game: GameInfo;
  watchers: number;
}
export interface AnyLive {
  type: "live.any";
  playing: boolean;
}
export interface Log {
  type: "log";
  game: string;
  variant: string;
  start: Layout;
  actions: TimedAction[];
}
export interface MatchFound {
  type: "match.found";
  race: RaceInfo;
}
export interface RaceInfo {
  id: string;
  variant: string;
  cells: number | null;
  grade: number | null;
  host: string;
  state: string;
  starts_ms: number | null;
  racers: RacerInfo[];
  source: string;
  deal: number | null;
  day: string | null;
  new_day: boolean;
  instant: boolean;
  limit_ms: number | null;
  ends_ms: number | null;
  rated: boolean;
  tournament: string | null;
  audience: string;
  open_boards: boolean;
  watchers: number;
  rematch: string | null;
  rematch_begun: boolean;
  away_limit_ms: number | null;
  removed: RemovedPlayer[];
  awaited: PlayerInfo[];
}
export interface RacerInfo {
  player: string;
  name: string;
  bot: boolean;
  deleted: boolean;
  strength: number | null;
  recorded: boolean;
  game: string | null;
  status: string;
  moves: number;
  home: number;
  solved: number;
  elapsed_ms: number;
  place: number | null;
  connected: boolean;
  ready: boolean;
  rating: number | null;
  rating_change: number | null;
  timed_out: boolean;
  seen_daily: boolean;
  hidden: boolean;
}
export interface RemovedPlayer {
  player: string;
  name: string;
}
export interface Seekers {
  type: "match.seekers";
  waiting: boolean;
}
export interface Medals {
  type: "medals";
  medals: Medal[];
}
export interface Medal {
  key: string;
  title: Text;
  deed: Text;
  earned_ms: number | null;
}
export interface Case {
  type: "moderation.case";
  player: string;
  name: string;
  bot: boolean;
  banned: boolean;
  ban_reason: string;
  moderator: boolean;
  created_ms: number;
  result: CaseResult | null;
  reports: {
    [k: string]: number;
  };
  waiting: boolean;
  own: boolean;
}
export interface CaseResult {
  game: string;
  variant: string;
  origin: string;
  day: string | null;
  status: string;
  moves: number;
  elapsed_ms: number;
  finished_ms: number;
  standing: string;
  reason: string;
  reason_text: Text | null;
  evidence: {
    [k: string]: string | number;
  };
  replay: boolean;
}
export interface ModerationLog {
  type: "moderation.log";
  total: number;
  rulings: LoggedRuling[];
}
export interface LoggedRuling {
  at_ms: number;
  action: string;
  player: string | null;
  name: string | null;
  game: string | null;
  note: string;
  note_text: Text | null;
  by: string | null;
  by_name: string | null;
}
export interface ModerationQueue {
  type: "moderation.queue";
  total: number;
  cases: Case[];
}
export interface CaseReplay {
  type: "moderation.replay";
  game: GameInfo;
  log: Log;
}
export interface WaitingCases {
  type: "moderation.waiting";
  results: number;
  players: number;
}
export interface Notices {
  type: "notices";
  incoming: PlayerInfo[];
  challenges: Challenge[];
  waiting: WaitingRace[];
  tournaments: WaitingTournament[];
}
export interface Challenge {
  player: PlayerInfo;
  race: string;
  variant: string;
  cells: number | null;
  grade: number | null;
  daily: boolean;
}
export interface WaitingRace {
  race: string;
  player: PlayerInfo;
}
export interface WaitingTournament {
  tournament: string;
  name: string;
  name_text: Text | null;
  starts_ms: number | null;
  round: number | null;
}
export interface Ok {
  type: "ok";
}
export interface Outlook {
  type: "outlook";
  verdict: string;
  seq: number;
  ranked: boolean;
}
export interface ServerClaimed {
  type: "owner.claimed";
  player: PlayerInfo;
  token: string | null;
  recovery_code: string | null;
}
export interface Par {
  type: "par";
  verdict: string;
  par: number | null;
  grade: number | null;
  shortest: boolean;
}
export interface Played {
  type: "played";
  game: string;
  seq: number;
  status: string;
  moves: number;
  home: number;
  elapsed_ms: number;
  paused: boolean;
  action: string | null;
  solved: number;
  timed_out: boolean;
}
export interface Pong {
  type: "pong";
  now_ms: number;
  store: string;
}
export interface Profile {
  type: "profile";
  player: string;
  name: string;
  bot: boolean;
  banned: boolean;
  statistics: Statistics[];
  fewer_cells: Statistics[];
}
export interface Statistics {
  variant: string;
  cells: number | null;
  played: number;
  won: number;
  held: number;
  win_streak: number;
  longest_win_streak: number;
  daily_streak: number;
  longest_daily_streak: number;
  best_time: Best | null;
  fewest_moves: Best | null;
  ratings: RatingPoint[];
  longest_gauntlet: number;
}
export interface Best {
  game: string;
  elapsed_ms: number;
  moves: number;
}
export interface RatingPoint {
  rating: number;
  rated_ms: number;
}
export interface WonDeals {
  type: "profile.deals";
  deals: DealBests[];
  next: number | null;
}
export interface DealBests {
  deal: number;
  best_time: Best;
  fewest_moves: Best;
}
export interface PastGames {
  type: "profile.games";
  games: PastGame[];
  next: string | null;
}
export interface PastGame {
  game: GameInfo;
  standing: string;
  reason: string;
  reason_text: Text | null;
  finished_ms: number;
  place: number | null;
  of: number | null;
}
export interface Trends {
  type: "profile.trends";
  months: MonthTrend[];
  grades: GradeTrend[];
  ungraded: number;
}
export interface MonthTrend {
  month: string;
  played: number;
  won: number;
  elapsed_ms: number | null;
  moves: number | null;
  par: number | null;
}
export interface GradeTrend {
  grade: number;
  played: number;
  won: number;
  best_time: Best | null;
  fewest_moves: Best | null;
}
export interface PushSettings {
  type: "push";
  key: string | null;
  subscribed: boolean;
  kinds: string[];
  reminder_hour: number | null;
}
export interface PuzzleReply {
  type: "puzzle";
  puzzle: PuzzleInfo;
}
export interface PuzzleInfo {
  id: string;
  attempt: string;
  variant: string;
  board: Layout;
  moves: number;
  played: string[];
  rating: number;
  rated: boolean;
  origin: string;
  day: string | null;
  returning: boolean;
}
export interface Judged {
  type: "puzzle.judged";
  attempt: string;
  seq: number;
  state: string;
  line: string[] | null;
  rating: number;
  change: number;
}
export interface PuzzleProgress {
  type: "puzzle.progress";
  rating: number;
  played: number;
  solved: number;
  daily: DailyPuzzle;
  rush: RushInfo | null;
  best_rush: number;
}
export interface DailyPuzzle {
  day: string;
  moves: number;
  tries: number;
  solved: boolean;
  share: Text | null;
}
export interface RushInfo {
  type: "rush";
  rush: string;
  variant: string;
  day: string;
  ends_ms: number;
  solved: number;
  missed: number;
  state: string;
  puzzle: PuzzleInfo | null;
  ranked: boolean;
  results: boolean[];
  best: number;
  standing: string;
  reason: Text | null;
}
export interface PuzzleRecords {
  type: "puzzle.records";
  records: PuzzleRecord[];
}
export interface PuzzleRecord {
  variant: string;
  rating: number | null;
  played: number;
  solved: number;
  best_rush: number;
  history: RatedAttempt[];
}
export interface RatedAttempt {
  at_ms: number;
  rating: number;
  solved: boolean;
}
export interface PuzzleSolution {
  type: "puzzle.solution";
  line: string[];
  reasons: HintReason[];
}
export interface QrCode {
  type: "qr";
  rows: string[];
}
export interface RaceSnapshot {
  type: "race";
  race: RaceInfo;
}
export interface OpenBoards {
  type: "race.boards";
  race: string;
  games: string[];
}
export interface RaceClosed {
  type: "race.closed";
  race: string;
  message: string;
  message_text: Text;
}
export interface RaceCourses {
  type: "race.courses";
  race: string;
  courses: Course[];
}
export interface Course {
  player: string;
  steps: [number, number, ...unknown[]][];
}
export interface HeadToHead {
  type: "race.head_to_head";
  rivals: Rivalry[];
}
export interface Rivalry {
  player: string;
  name: string;
  ahead: number;
  behind: number;
  level: number;
}
export interface RaceReactions {
  type: "race.reactions";
  race: string;
  reactions: Reaction[];
}
export interface OpenRaces {
  type: "races.open";
  races: RaceInfo[];
}
export interface Rating {
  type: "rating";
  variant: string;
  rating: number;
  races: number;
}
export interface Relation {
  type: "relation";
  player: PlayerInfo;
  relation: string;
  may_watch: boolean;
  may_follow: boolean;
}
export interface Outcome {
  type: "result";
  game: string;
  standing: string;
  reason: string;
  reason_text: Text | null;
  board: string | null;
  total: number;
  own: Entry | null;
  percentile: number | null;
  histogram: Histogram | null;
  points: number | null;
  streak: number | null;
  would_be: Place | null;
  bests: string[];
  win_streak: number | null;
  share: string | null;
  strip: string | null;
}
export interface Place {
  rank: number;
  total: number;
}
export interface ResultRuled {
  type: "result.ruled";
  game: string;
}
export interface Review {
  type: "review";
  game: string;
  won: boolean;
  moves: number;
  par: number | null;
  shortest: boolean;
  efficiency: number | null;
  assessments: Assessment[];
  losing_move: LosingMove | null;
  detours: Detour[];
  finish: WastefulFinish | null;
}
export interface Assessment {
  seq: number;
  action: string | null;
  moves: number;
  thinking_ms: number;
  verdict: string;
  needed: number | null;
  shortest: boolean;
}
export interface LosingMove {
  seq: number;
  move: string;
  instead: string;
  line: string[];
}
export interface Detour {
  first_seq: number;
  last_seq: number;
  cost: number;
  line: string[];
}
export interface WastefulFinish {
  seq: number;
  taken: number;
  moves: number;
}
export interface ReviewProgress {
  type: "review.progress";
  game: string;
  percent: number;
}
export interface TriedMove {
  type: "review.try";
  game: string;
  seq: number;
  move: string;
  judgement: string;
  verdict: string;
  line: string[] | null;
}
export interface Rivals {
  type: "rivals";
  rivals: Rival[];
}
export interface Rival {
  strength: number;
  player: string;
  name: string;
  emblem: string;
  manner: string;
  manner_text: Text;
  usual_ms: number;
  ahead: number;
  behind: number;
  beaten: boolean;
}
export interface SiteChanged {
  type: "site";
  site: SiteFacts;
}
export interface Titles {
  type: "titles";
  clubs: ClubTitles[];
}
export interface ClubTitles {
  club: string | null;
  name: string | null;
  variant: string;
  seasons: SeasonTitle[];
  weeks: number;
  handicap_weeks: number;
}
export interface SeasonTitle {
  day: string;
  handicap: boolean;
}
export interface TournamentSnapshot {
  type: "tournament";
  tournament: TournamentInfo;
}
export interface TournamentInfo {
  id: string;
  name: string;
  name_text: Text | null;
  format: string;
  host: string;
  host_name: string;
  host_name_text: Text | null;
  state: string;
  deals: number;
  starts_ms: number | null;
  ends_ms: number | null;
  variant: string;
  grade: number | null;
  cells: number | null;
  club: string | null;
  for_club: boolean;
  public: boolean;
  weekly: boolean;
  cancelled: boolean;
  held: boolean;
  entrants: number;
  against: string | null;
  cause: string | null;
  standings: Entrant[];
  phase: string | null;
  rounds: RoundInfo[];
  next_ms: number | null;
  pausing: boolean;
  limit_ms: number | null;
  open_boards: boolean;
  fastest: (FastestWin | null)[];
  numbers: (number | null)[];
  next: string | null;
  may_host: boolean;
  removed: RemovedPlayer[];
}
export interface Entrant {
  rank: number;
  player: string;
  name: string;
  bot: boolean;
  points: number;
  elapsed_ms: number;
  results: (DealResult | null)[];
  connected: boolean;
  withdrawn: boolean;
}
export interface DealResult {
  game: string;
  status: string;
  elapsed_ms: number;
  points: number;
  void: boolean;
}
export interface RoundInfo {
  race: string;
  starts_ms: number;
  ends_ms: number;
  ended_by_host: boolean;
}
export interface FastestWin {
  name: string;
  bot: boolean;
  game: string;
  elapsed_ms: number;
}
export interface TournamentClosed {
  type: "tournament.closed";
  tournament: string;
  message: string;
  message_text: Text;
}
export interface TournamentFile {
  type: "tournament.export";
  text: string;
}
export interface TournamentStandings {
  type: "tournament.standings";
  total: number;
  standings: Entrant[];
}
export interface Tournaments {
  type: "tournaments";
  tournaments: ListedTournament[];
}
export interface ListedTournament {
  id: string;
  name: string;
  name_text: Text | null;
  format: string;
  host: string;
  host_name: string;
  host_name_text: Text | null;
  state: string;
  deals: number;
  starts_ms: number | null;
  ends_ms: number | null;
  variant: string;
  grade: number | null;
  cells: number | null;
  club: string | null;
  for_club: boolean;
  public: boolean;
  weekly: boolean;
  cancelled: boolean;
  held: boolean;
  entrants: number;
  entered: boolean;
  placing: Placing | null;
  winner: Placing | null;
}
export interface Placing {
  rank: number;
  player: string;
  name: string;
  bot: boolean;
  points: number;
}
export interface Unwatched {
  type: "unwatched";
  game: string;
  message: string;
  message_text: Text;
}
export interface Welcome {
  type: "welcome";
  player: PlayerInfo;
  token: string;
  store: string;
  now_ms: number;
  features: string[];
  public_url: string | null;
  announcement: string | null;
  moderator: boolean;
  owner: boolean;
  banned: boolean;
  ban_reason: string;
  language: string | null;
}
export interface Replies {
  account: Account;
  "account.claim": RecoveryCode;
  "account.delete": Ok;
  "account.export": Export;
  "account.language": Account;
  "account.password": Ok;
  "account.recover": SignedIn;
  "account.recovery": RecoveryCode;
  "account.rename": Account;
  "account.sign_in": SignedIn;
  "account.sign_out": Ok;
  "admin.add_moderator": Staff;
  "admin.change": SiteSettings;
  "admin.health": Health;
  "admin.remove_moderator": Staff;
  "admin.revoke_invites": Ok;
  "admin.settings": SiteSettings;
  "admin.staff": Staff;
  "admin.use": Use;
  "audience.unwatch": Ok;
  "audience.watch": Audience;
  challenge: Ok;
  "challenge.decline": Ok;
  club: ClubReply;
  "club.close": Ok;
  "club.configure": ClubReply;
  "club.create": ClubReply;
  "club.day": ClubDay;
  "club.join": ClubReply;
  "club.leave": Ok;
  "club.race": ClubRace;
  "club.read_link": ClubReply;
  "club.readmit": ClubReply;
  "club.remove": ClubReply;
  "club.remove_webhook": WebhookReply;
  "club.rename": ClubReply;
  "club.renew_link": ClubReply;
  "club.season": ClubSeason;
  "club.seasons": ClubSeasons;
  "club.set_role": ClubReply;
  "club.set_webhook": WebhookReply;
  "club.table": ClubTable;
  "club.test_webhook": WebhookReply;
  "club.unwatch": Ok;
  "club.watch": ClubView;
  "club.webhook": WebhookReply;
  "club.weeks": ClubWeeks;
  clubmates: Clubmates;
  clubs: OwnClubs;
  "clubs.unwatch": Ok;
  "clubs.watch": OwnClubs;
  daily: Daily;
  "duel.rematch": TournamentSnapshot;
  "duel.score": DuelScore;
  duels: Duels;
  "duels.unwatch": Ok;
  "duels.watch": Duels;
  "emblem.set": Ok;
  emblems: Emblems;
  export: GameText;
  follow: Following;
  friends: FriendList;
  "friends.add": Relation;
  "friends.block": Relation;
  "friends.link": FriendLink;
  "friends.read_link": Relation;
  "friends.remove": Relation;
  "friends.unblock": Relation;
  "friends.unwatch": Ok;
  "friends.use_link": Relation;
  "friends.watch": FriendList;
  "games.offline": Snapshot;
  "games.open": OpenGames;
  gauntlet: Gauntlet;
  ghosts: Ghosts;
  "ghosts.deal": GhostDeal;
  hello: Welcome;
  hint: Hint;
  import: Imported;
  inbox: Inbox;
  "inbox.read": Inbox;
  "inbox.unwatch": Ok;
  "inbox.watch": Inbox;
  "invite.check": Ok;
  "invite.create": Invite;
  "invite.revoke": Ok;
  journey: Journey;
  leaderboard: Leaderboard;
  "leaderboard.calendar": Calendar;
  "leaderboard.unwatch": Ok;
  "leaderboard.watch": Leaderboard;
  link: SignInLink;
  "link.create": SignInLink;
  "link.use": SignedIn;
  live: Live;
  "live.unwatch": Ok;
  "live.watch": AnyLive;
  log: Log;
  "match.cancel": Ok;
  "match.find": Ok;
  "match.seekers": Seekers;
  medals: Medals;
  "moderation.ban": Case;
  "moderation.clear": Case;
  "moderation.close_club": Ok;
  "moderation.dismiss": Case;
  "moderation.log": ModerationLog;
  "moderation.player": Case;
  "moderation.queue": ModerationQueue;
  "moderation.remove": Case;
  "moderation.rename": Case;
  "moderation.rename_club": Ok;
  "moderation.replay": CaseReplay;
  "moderation.result": Case;
  "moderation.unban": Case;
  "moderation.unwatch": Ok;
  "moderation.watch": WaitingCases;
  move: Ack;
  "notices.unwatch": Ok;
  "notices.watch": Notices;
  outlook: Outlook;
  "owner.claim": ServerClaimed;
  "owner.link": Ok;
  par: Par;
  pause: Ack;
  ping: Pong;
  privacy: Ok;
  profile: Profile;
  "profile.deals": WonDeals;
  "profile.games": PastGames;
  "profile.trends": Trends;
  push: PushSettings;
  "push.choose": PushSettings;
  "push.remind": PushSettings;
  "push.subscribe": Ok;
  "push.unsubscribe": Ok;
  "puzzle.move": Judged;
  "puzzle.next": PuzzleReply;
  "puzzle.progress": PuzzleProgress;
  "puzzle.records": PuzzleRecords;
  "puzzle.resign": Judged;
  "puzzle.solution": PuzzleSolution;
  qr: QrCode;
  "race.add_bot": RaceSnapshot;
  "race.boards": OpenBoards;
  "race.courses": RaceCourses;
  "race.create": RaceSnapshot;
  "race.head_to_head": HeadToHead;
  "race.join": RaceSnapshot;
  "race.leave": Ok;
  "race.now": RaceSnapshot;
  "race.react": Ok;
  "race.readmit": RaceSnapshot;
  "race.ready": RaceSnapshot;
  "race.rematch": RaceSnapshot;
  "race.remove": RaceSnapshot;
  "race.show_cards": RaceSnapshot;
  "race.start": RaceSnapshot;
  "race.unwatch": Ok;
  "race.watch": RaceSnapshot;
  "races.open": OpenRaces;
  rating: Rating;
  react: Ok;
  relation: Relation;
  report: Ok;
  "report.player": Ok;
  resign: Ack;
  restart: Ack;
  result: Outcome;
  resume: Snapshot;
  review: Review;
  "review.try": TriedMove;
  rivals: Rivals;
  "rush.start": RushInfo;
  start: Snapshot;
  titles: Titles;
  "tournament.add_bot": TournamentSnapshot;
  "tournament.cancel": TournamentSnapshot;
  "tournament.create": TournamentSnapshot;
  "tournament.end_round": TournamentSnapshot;
  "tournament.export": TournamentFile;
  "tournament.join": TournamentSnapshot;
  "tournament.leave": TournamentSnapshot;
  "tournament.pause": TournamentSnapshot;
  "tournament.play": Snapshot;
  "tournament.readmit": TournamentSnapshot;
  "tournament.remove": TournamentSnapshot;
  "tournament.standings": TournamentStandings;
  "tournament.start": TournamentSnapshot;
  "tournament.unwatch": Ok;
  "tournament.watch": TournamentSnapshot;
  tournaments: Tournaments;
  undo: Ack;
  unfollow: Ok;
  unpause: Ack;
  unwatch: Ok;
  watch: Snapshot;
}
export interface Requests {
  account: GetAccount;
  "account.claim": Claim;
  "account.delete": DeleteAccount;
  "account.export": GetExport;
  "account.language": ChooseLanguage;
  "account.password": ChangePassword;
  "account.recover": Recover;
  "account.recovery": RenewRecoveryCode;
  "account.rename": Rename;
  "account.sign_in": SignIn;
  "account.sign_out": SignOut;
  "admin.add_moderator": AddModerator;
  "admin.change": ChangeSettings;
  "admin.health": GetHealth;
  "admin.remove_moderator": RemoveModerator;
  "admin.revoke_invites": RevokeAllInvites;
  "admin.settings": GetSettings;
  "admin.staff": GetStaff;
  "admin.use": GetUse;
  "audience.unwatch": UnwatchAudience;
  "audience.watch": WatchAudience;
  challenge: SendChallenge;
  "challenge.decline": DeclineChallenge;
  club: GetClub;
  "club.close": CloseClub;
  "club.configure": ConfigureClub;
  "club.create": CreateClub;
  "club.day": GetClubDay;
  "club.join": JoinClub;
  "club.leave": LeaveClub;
  "club.race": RaceClubDaily;
  "club.read_link": ReadClubLink;
  "club.readmit": ReadmitMember;
  "club.remove": RemoveMember;
  "club.remove_webhook": RemoveWebhook;
  "club.rename": RenameClub;
  "club.renew_link": RenewClubLink;
  "club.season": GetClubSeason;
  "club.seasons": GetClubSeasons;
  "club.set_role": SetClubRole;
  "club.set_webhook": SetWebhook;
  "club.table": GetClubTable;
  "club.test_webhook": TryWebhook;
  "club.unwatch": UnwatchClub;
  "club.watch": WatchClub;
  "club.webhook": GetWebhook;
  "club.weeks": GetClubWeeks;
  clubmates: GetClubmates;
  clubs: GetOwnClubs;
  "clubs.unwatch": UnwatchOwnClubs;
  "clubs.watch": WatchOwnClubs;
  daily: GetDaily;
  "duel.rematch": RematchDuel;
  "duel.score": GetDuelScore;
  duels: GetDuels;
  "duels.unwatch": UnwatchDuels;
  "duels.watch": WatchDuels;
  "emblem.set": SetEmblem;
  emblems: GetEmblems;
  export: GetGameText;
  follow: Follow;
  friends: GetFriends;
  "friends.add": AddFriend;
  "friends.block": Block;
  "friends.link": GetFriendLink;
  "friends.read_link": ReadFriendLink;
  "friends.remove": RemoveFriend;
  "friends.unblock": Unblock;
  "friends.unwatch": UnwatchFriends;
  "friends.use_link": UseFriendLink;
  "friends.watch": WatchFriends;
  "games.offline": SendOfflineGame;
  "games.open": GetOpenGames;
  gauntlet: GetGauntlet;
  ghosts: GetGhosts;
  "ghosts.deal": GetGhostDeal;
  hello: Hello;
  hint: GetHint;
  import: Import;
  inbox: GetInbox;
  "inbox.read": ReadInbox;
  "inbox.unwatch": UnwatchInbox;
  "inbox.watch": WatchInbox;
  "invite.check": CheckInvite;
  "invite.create": CreateInvite;
  "invite.revoke": RevokeInvites;
  journey: GetJourney;
  leaderboard: GetLeaderboard;
  "leaderboard.calendar": GetCalendar;
  "leaderboard.unwatch": UnwatchLeaderboard;
  "leaderboard.watch": WatchLeaderboard;
  link: GetLink;
  "link.create": CreateLink;
  "link.use": UseLink;
  live: GetLive;
  "live.unwatch": UnwatchAnyLive;
  "live.watch": WatchAnyLive;
  log: GetLog;
  "match.cancel": CancelMatch;
  "match.find": FindMatch;
  "match.seekers": GetSeekers;
  medals: GetMedals;
  "moderation.ban": Ban;
  "moderation.clear": ClearResult;
  "moderation.close_club": CloseAnyClub;
  "moderation.dismiss": DismissReports;
  "moderation.log": GetModerationLog;
  "moderation.player": GetPlayerCase;
  "moderation.queue": GetModerationQueue;
  "moderation.remove": RemoveResult;
  "moderation.rename": RenamePlayer;
  "moderation.rename_club": RenameAnyClub;
  "moderation.replay": GetCaseReplay;
  "moderation.result": GetResultCase;
  "moderation.unban": Unban;
  "moderation.unwatch": UnwatchModerationQueue;
  "moderation.watch": WatchModerationQueue;
  move: Move;
  "notices.unwatch": UnwatchNotices;
  "notices.watch": WatchNotices;
  outlook: GetOutlook;
  "owner.claim": ClaimServer;
  "owner.link": CheckOwnerLink;
  par: GetPar;
  pause: Pause;
  ping: Ping;
  privacy: SetPrivacy;
  profile: GetProfile;
  "profile.deals": GetWonDeals;
  "profile.games": GetPastGames;
  "profile.trends": GetTrends;
  push: GetPushSettings;
  "push.choose": ChoosePushKinds;
  "push.remind": SetReminder;
  "push.subscribe": SubscribePush;
  "push.unsubscribe": UnsubscribePush;
  "puzzle.move": PuzzleMove;
  "puzzle.next": NextPuzzle;
  "puzzle.progress": GetPuzzleProgress;
  "puzzle.records": GetPuzzleRecords;
  "puzzle.resign": ResignPuzzle;
  "puzzle.solution": GetPuzzleSolution;
  qr: GetQrCode;
  "race.add_bot": AddBot;
  "race.boards": GetOpenBoards;
  "race.courses": GetRaceCourses;
  "race.create": CreateRace;
  "race.head_to_head": GetHeadToHead;
  "race.join": JoinRace;
  "race.leave": LeaveRace;
  "race.now": RaceNow;
  "race.react": ReactInRace;
  "race.readmit": ReadmitRacer;
  "race.ready": SetReady;
  "race.rematch": Rematch;
  "race.remove": RemoveRacer;
  "race.show_cards": ShowCards;
  "race.start": StartRace;
  "race.unwatch": UnwatchRace;
  "race.watch": WatchRace;
  "races.open": GetOpenRaces;
  rating: GetRating;
  react: React;
  relation: GetRelation;
  report: Report;
  "report.player": ReportPlayer;
  resign: Resign;
  restart: Restart;
  result: GetResult;
  resume: Resume;
  review: GetReview;
  "review.try": TryMove;
  rivals: GetRivals;
  "rush.start": StartRush;
  start: Start;
  titles: GetTitles;
  "tournament.add_bot": AddTournamentBot;
  "tournament.cancel": CancelTournament;
  "tournament.create": CreateTournament;
  "tournament.end_round": EndRound;
  "tournament.export": ExportTournament;
  "tournament.join": JoinTournament;
  "tournament.leave": LeaveTournament;
  "tournament.pause": PauseTournament;
  "tournament.play": PlayTournament;
  "tournament.readmit": ReadmitEntrant;
  "tournament.remove": RemoveEntrant;
  "tournament.standings": GetTournamentStandings;
  "tournament.start": StartTournament;
  "tournament.unwatch": UnwatchTournament;
  "tournament.watch": WatchTournament;
  tournaments: GetTournaments;
  undo: Undo;
  unfollow: Unfollow;
  unpause: Unpause;
  unwatch: Unwatch;
  watch: Watch;
}
export interface Claim {
  password: string;
  name?: string | null;
  device?: string | null;
}
export interface DeleteAccount {
  password?: string | null;
}
export interface GetExport {
  page?: string | null;
}
export interface ChooseLanguage {
  language: "en" | "de" | "es" | "fr" | "pt-BR" | "ru" | "ja" | "zh-Hans" | "ar" | null;
}
export interface ChangePassword {
  password: string;
  new_password: string;
}
export interface Recover {
  merge?: "yes" | "no" | "ask";
  device?: string | null;
  name: string;
  recovery_code: string;
  new_password: string;
}
export interface RenewRecoveryCode {
  password: string;
}
export interface Rename {
  name: string;
}
export interface SignIn {
  merge?: "yes" | "no" | "ask";
  device?: string | null;
  name: string;
  password: string;
}
export interface SignOut {
  devices?: "this" | "others" | "all";
  device?: string | null;
}
export interface AddModerator {
  player: string;
}
export interface ChangeSettings {
  site_name?: string | null;
  contact?: string | null;
  announcement?: string | null;
  invite_only?: boolean | null;
  keep_players?: boolean;
  day_zone?: string | null;
}
export interface RemoveModerator {
  player: string;
}
export interface GetUse {
  days?: number;
}
export interface UnwatchAudience {
  game: string;
}
export interface WatchAudience {
  game: string;
}
export interface SendChallenge {
  player?: string | null;
  name?: string | null;
  race: string;
}
export interface DeclineChallenge {
  player?: string | null;
  name?: string | null;
}
export interface GetClub {
  club: string;
}
export interface CloseClub {
  club: string;
}
export interface ConfigureClub {
  club: string;
  members_only?: boolean | null;
  leading?: "time" | "handicap" | null;
  language?: "en" | "de" | "es" | "fr" | "pt-BR" | "ru" | "ja" | "zh-Hans" | "ar" | null;
  posts?: ("morning" | "day" | "week" | "season" | "podium")[] | null;
  morning_hour?: number | null;
}
export interface CreateClub {
  name: string;
  variant?: string;
  key?: string | null;
}
export interface GetClubDay {
  club: string;
  day?: string | null;
}
export interface JoinClub {
  code: string;
}
export interface LeaveClub {
  club: string;
}
export interface RaceClubDaily {
  club: string;
}
export interface ReadClubLink {
  code: string;
}
export interface ReadmitMember {
  club: string;
  player: string;
}
export interface RemoveMember {
  club: string;
  player: string;
}
export interface RemoveWebhook {
  club: string;
}
export interface RenameClub {
  club: string;
  name: string;
}
export interface RenewClubLink {
  club: string;
}
export interface GetClubSeason {
  club: string;
  day?: string | null;
  handicap?: boolean;
}
export interface GetClubSeasons {
  club: string;
}
export interface SetClubRole {
  club: string;
  player: string;
  role: "organiser" | "member";
}
export interface SetWebhook {
  club: string;
  url: string;
  site?: string | null;
}
export interface GetClubTable {
  club: string;
  day?: string | null;
  handicap?: boolean;
}
export interface TryWebhook {
  club: string;
}
export interface UnwatchClub {
  club: string;
}
export interface WatchClub {
  club: string;
}
export interface GetWebhook {
  club: string;
}
export interface GetClubWeeks {
  club: string;
  before?: string | null;
  limit?: number;
}
export interface GetClubmates {
  club?: string | null;
}
export interface GetDaily {
  variant?: string;
  day?: string | null;
}
export interface RematchDuel {
  tournament: string;
}
export interface GetDuelScore {
  player: string;
}
export interface SetEmblem {
  shape?:
    | "spade"
    | "heart"
    | "diamond"
    | "club"
    | "star"
    | "moon"
    | "sun"
    | "bolt"
    | "crown"
    | "leaf"
    | "drop"
    | "flag"
    | null;
  colour?: "red" | "orange" | "gold" | "green" | "teal" | "blue" | "violet" | "pink";
}
export interface GetEmblems {
  names: string[];
}
export interface GetGameText {
  game: string;
}
export interface Follow {
  player?: string | null;
  name?: string | null;
}
export interface AddFriend {
  player?: string | null;
  name?: string | null;
}
export interface Block {
  player?: string | null;
  name?: string | null;
}
export interface GetFriendLink {
  renew?: boolean;
}
export interface ReadFriendLink {
  code: string;
}
export interface RemoveFriend {
  player?: string | null;
  name?: string | null;
}
export interface Unblock {
  player?: string | null;
  name?: string | null;
}
export interface UseFriendLink {
  code: string;
}
export interface SendOfflineGame {
  key: string;
  variant?: string;
  cells?: number | null;
  deal: number;
  log: string;
}
export interface GetOpenGames {
  limit?: number;
}
export interface GetGauntlet {
  variant?: string;
}
export interface GetGhosts {
  game: string;
}
export interface GetGhostDeal {
  variant?: string;
}
export interface Hello {
  token?: string | null;
  name?: string | null;
  bot?: boolean;
  invite?: string | null;
}
export interface GetHint {
  game: string;
  unrank?: boolean;
}
export interface Import {
  variant?: string;
  board?: string;
  solution?: string;
  cells?: number | null;
}
export interface ReadInbox {
  items?: string[] | null;
}
export interface CheckInvite {
  code: string;
}
export interface CreateInvite {
  uses?: number;
}
export interface GetJourney {
  name?: string | null;
  variant?: string;
  after?: number;
  map?: boolean;
}
export interface GetLeaderboard {
  board: "daily" | "deal" | "bots" | "week" | "month" | "rating" | "streak" | "gauntlet" | "puzzle" | "rush";
  variant?: string;
  day?: string | null;
  deal?: number | null;
  cells?: number | null;
  by?: "time" | "moves";
  limit?: number;
  offset?: number;
  alive?: boolean;
  friends?: boolean;
  club?: string | null;
  around_me?: boolean;
  histogram?: boolean;
}
export interface GetCalendar {
  variant?: string;
  day?: string | null;
}
export interface UnwatchLeaderboard {
  key: string;
}
export interface WatchLeaderboard {
  board: "daily" | "deal" | "bots" | "week" | "month" | "rating" | "streak" | "gauntlet" | "puzzle" | "rush";
  variant?: string;
  day?: string | null;
  deal?: number | null;
  cells?: number | null;
  by?: "time" | "moves";
  limit?: number;
  offset?: number;
  alive?: boolean;
  friends?: boolean;
  club?: string | null;
  around_me?: boolean;
  histogram?: boolean;
  key: string;
}
export interface GetLink {
  code: string;
}
export interface UseLink {
  merge?: "yes" | "no" | "ask";
  device?: string | null;
  code: string;
}
export interface GetLive {
  limit?: number;
}
export interface GetLog {
  game: string;
}
export interface FindMatch {
  variant?: string;
}
export interface GetSeekers {
  variant?: string;
}
export interface GetMedals {
  name?: string | null;
}
export interface Ban {
  player: string;
  reason?: string;
}
export interface ClearResult {
  game: string;
}
export interface CloseAnyClub {
  club: string;
}
export interface DismissReports {
  player: string;
}
export interface GetModerationLog {
  limit?: number;
  offset?: number;
}
export interface GetPlayerCase {
  player: string;
}
export interface GetModerationQueue {
  of?: "results" | "players";
  limit?: number;
  offset?: number;
}
export interface RemoveResult {
  game: string;
  reason?: string;
}
export interface RenamePlayer {
  player: string;
  name: string;
}
export interface RenameAnyClub {
  club: string;
  name: string;
}
export interface GetCaseReplay {
  game: string;
}
export interface GetResultCase {
  game: string;
}
export interface Unban {
  player: string;
}
export interface Move {
  game: string;
  seq: number;
  move: string;
}
export interface GetOutlook {
  game: string;
  unrank?: boolean;
}
export interface ClaimServer {
  code: string;
  password: string;
  name?: string | null;
  device?: string | null;
}
export interface CheckOwnerLink {
  code: string;
}
export interface GetPar {
  variant?: string;
  deal?: number | null;
  daily?: boolean;
  game?: string | null;
  cells?: number | null;
}
export interface Pause {
  game: string;
  seq: number;
}
export interface SetPrivacy {
  privacy: "everyone" | "link" | "friends" | "nobody";
}
export interface GetProfile {
  name?: string | null;
}
export interface GetWonDeals {
  name?: string | null;
  variant?: string;
  cells?: number | null;
  from_deal?: number;
  limit?: number;
}
export interface GetPastGames {
  name?: string | null;
  variant?: string | null;
  cells?: number | null;
  result?: "won" | "lost" | "unwon" | null;
  before?: string | null;
  limit?: number;
}
export interface GetTrends {
  name?: string | null;
  variant?: string;
  cells?: number | null;
}
export interface ChoosePushKinds {
  kinds: ("duels" | "tournaments" | "friends" | "clubs" | "medals" | "rulings")[];
}
export interface SetReminder {
  hour: number | null;
  zone?: string | null;
}
export interface SubscribePush {
  endpoint: string;
  p256dh: string;
  auth: string;
  language?: "en" | "de" | "es" | "fr" | "pt-BR" | "ru" | "ja" | "zh-Hans" | "ar" | null;
  site?: string | null;
}
export interface PuzzleMove {
  attempt: string;
  seq: number;
  move: string;
}
export interface NextPuzzle {
  variant?: string;
  daily?: boolean;
  puzzle?: string | null;
  game?: string | null;
  unrank?: boolean;
}
export interface GetPuzzleProgress {
  variant?: string;
}
export interface GetPuzzleRecords {
  name?: string | null;
}
export interface ResignPuzzle {
  attempt: string;
}
export interface GetPuzzleSolution {
  attempt: string;
}
export interface GetQrCode {
  text: string;
}
export interface AddBot {
  race: string;
  strength?: number | null;
  pace_ms?: number | null;
  key?: string | null;
}
export interface GetOpenBoards {
  race: string;
}
export interface GetRaceCourses {
  race: string;
}
export interface CreateRace {
  variant?: string;
  deal?: number | null;
  daily?: boolean;
  cells?: number | null;
  grade?: number | null;
  limit_ms?: number;
  audience?: "friends" | "everyone" | "nobody" | null;
  open_boards?: boolean | null;
  key?: string | null;
}
export interface GetHeadToHead {
  race: string;
}
export interface JoinRace {
  race: string;
}
export interface LeaveRace {
  race: string;
}
export interface RaceNow {
  variant?: string;
  strength?: number | null;
  key?: string | null;
}
export interface ReactInRace {
  race: string;
  reaction: "hello" | "good_luck" | "wow" | "oops" | "well_played";
}
export interface ReadmitRacer {
  race: string;
  player: string;
}
export interface SetReady {
  race: string;
  ready: boolean;
}
export interface Rematch {
  race: string;
}
export interface RemoveRacer {
  race: string;
  player: string;
}
export interface ShowCards {
  race: string;
  audience: "friends" | "everyone" | "nobody";
}
export interface StartRace {
  race: string;
}
export interface UnwatchRace {
  race: string;
}
export interface WatchRace {
  race: string;
}
export interface GetRating {
  variant?: string;
}
export interface React {
  game: string;
  reaction: "hello" | "good_luck" | "wow" | "oops" | "well_played";
}
export interface GetRelation {
  player?: string | null;
  name?: string | null;
}
export interface Report {
  game: string;
  reason?: "solver" | "copied" | "second_account" | "name" | "other";
}
export interface ReportPlayer {
  player: string;
  reason?: "solver" | "copied" | "second_account" | "name" | "other";
}
export interface Resign {
  game: string;
  seq: number;
}
export interface Restart {
  game: string;
  seq: number;
}
export interface GetResult {
  game: string;
}
export interface Resume {
  game: string;
}
export interface GetReview {
  game: string;
  unrank?: boolean;
}
export interface TryMove {
  game: string;
  seq: number;
  move: string;
  unrank?: boolean;
}
export interface GetRivals {
  variant?: string;
  player?: string | null;
}
export interface StartRush {
  variant?: string;
  rush?: string | null;
}
export interface Start {
  variant?: string;
  deal?: number | null;
  daily?: boolean;
  day?: string | null;
  position?: Position | null;
  cells?: number | null;
  grade?: number | null;
  gauntlet?: boolean;
  key?: string | null;
}
export interface Position {
  columns: string[][];
  cells: (string | null)[];
  foundations: {
    [k: string]: string | null;
  };
}
export interface GetTitles {
  player: string;
}
export interface AddTournamentBot {
  tournament: string;
  strength?: number | null;
  pace_ms?: number | null;
  key?: string | null;
}
export interface CancelTournament {
  tournament: string;
}
export interface CreateTournament {
  format: "live" | "anytime";
  deals: number;
  name?: string | null;
  variant?: string;
  grade?: number | null;
  cells?: number | null;
  club?: string | null;
  against?: string | null;
  public?: boolean;
  starts_ms?: number | null;
  ends_ms?: number | null;
  limit_ms?: number;
  open_boards?: boolean;
  weekly?: boolean;
  zone?: string | null;
  key?: string | null;
}
export interface EndRound {
  tournament: string;
  round: number;
}
export interface ExportTournament {
  tournament: string;
  format: "csv" | "ics";
  language?: "en" | "de" | "es" | "fr" | "pt-BR" | "ru" | "ja" | "zh-Hans" | "ar" | null;
  site?: string | null;
}
export interface JoinTournament {
  tournament: string;
}
export interface LeaveTournament {
  tournament: string;
}
export interface PauseTournament {
  tournament: string;
  paused?: boolean;
}
export interface PlayTournament {
  tournament: string;
}
export interface ReadmitEntrant {
  tournament: string;
  player: string;
}
export interface RemoveEntrant {
  tournament: string;
  player: string;
}
export interface GetTournamentStandings {
  tournament: string;
  offset?: number;
  limit?: number;
}
export interface StartTournament {
  tournament: string;
}
export interface UnwatchTournament {
  tournament: string;
}
export interface WatchTournament {
  tournament: string;
  plays?: boolean;
}
export interface GetTournaments {
  club?: string | null;
  player?: string | null;
}
export interface Undo {
  game: string;
  seq: number;
}
export interface Unfollow {
  player: string;
}
export interface Unpause {
  game: string;
  seq: number;
}
export interface Unwatch {
  game: string;
}
export interface Watch {
  game: string;
  spoil?: boolean;
}
