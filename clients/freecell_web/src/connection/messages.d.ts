// Written by scripts/message_types.py from the protocol's schema. Do not edit.

export interface Requests {
  "account": GetAccount;
  "account.claim": Claim;
  "account.delete": DeleteAccount;
  "account.export": GetExport;
  "account.password": ChangePassword;
  "account.recover": Recover;
  "account.recovery": RenewRecoveryCode;
  "account.rename": Rename;
  "account.sign_in": SignIn;
  "account.sign_out": SignOut;
  "audience.unwatch": UnwatchAudience;
  "audience.watch": WatchAudience;
  "challenge": SendChallenge;
  "challenge.decline": DeclineChallenge;
  "club": GetClub;
  "club.close": CloseClub;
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
  "club.set_role": SetClubRole;
  "club.set_webhook": SetWebhook;
  "club.table": GetClubTable;
  "club.test_webhook": TryWebhook;
  "club.unwatch": UnwatchClub;
  "club.watch": WatchClub;
  "club.webhook": GetWebhook;
  "club.weeks": GetClubWeeks;
  "clubmates": GetClubmates;
  "clubs": GetOwnClubs;
  "daily": GetDaily;
  "export": GetGameText;
  "follow": Follow;
  "friends": GetFriends;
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
  "gauntlet": GetGauntlet;
  "ghosts": GetGhosts;
  "ghosts.deal": GetGhostDeal;
  "hello": Hello;
  "hint": GetHint;
  "import": Import;
  "inbox": GetInbox;
  "inbox.read": ReadInbox;
  "inbox.unwatch": UnwatchInbox;
  "inbox.watch": WatchInbox;
  "invite.check": CheckInvite;
  "invite.create": CreateInvite;
  "invite.revoke": RevokeInvites;
  "leaderboard": GetLeaderboard;
  "leaderboard.calendar": GetCalendar;
  "leaderboard.unwatch": UnwatchLeaderboard;
  "leaderboard.watch": WatchLeaderboard;
  "link": GetLink;
  "link.create": CreateLink;
  "link.use": UseLink;
  "live": GetLive;
  "log": GetLog;
  "match.cancel": CancelMatch;
  "match.find": FindMatch;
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
  "move": Move;
  "notices.unwatch": UnwatchNotices;
  "notices.watch": WatchNotices;
  "outlook": GetOutlook;
  "par": GetPar;
  "ping": Ping;
  "privacy": SetPrivacy;
  "profile": GetProfile;
  "profile.deals": GetWonDeals;
  "profile.games": GetPastGames;
  "profile.trends": GetTrends;
  "qr": GetQrCode;
  "race.add_bot": AddBot;
  "race.courses": GetRaceCourses;
  "race.create": CreateRace;
  "race.head_to_head": GetHeadToHead;
  "race.join": JoinRace;
  "race.leave": LeaveRace;
  "race.react": ReactInRace;
  "race.readmit": ReadmitRacer;
  "race.ready": SetReady;
  "race.rematch": Rematch;
  "race.remove": RemoveRacer;
  "race.start": StartRace;
  "race.unwatch": UnwatchRace;
  "race.watch": WatchRace;
  "races.open": GetOpenRaces;
  "rating": GetRating;
  "react": React;
  "relation": GetRelation;
  "report": Report;
  "report.player": ReportPlayer;
  "resign": Resign;
  "restart": Restart;
  "result": GetResult;
  "resume": Resume;
  "review": GetReview;
  "review.try": TryMove;
  "start": Start;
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
  "tournaments": GetTournaments;
  "undo": Undo;
  "unfollow": Unfollow;
  "unwatch": Unwatch;
  "watch": Watch;
}

export interface Replies {
  "account": Account;
  "account.claim": RecoveryCode;
  "account.delete": Ok;
  "account.export": Export;
  "account.password": Ok;
  "account.recover": SignedIn;
  "account.recovery": RecoveryCode;
  "account.rename": Account;
  "account.sign_in": SignedIn;
  "account.sign_out": Ok;
  "audience.unwatch": Ok;
  "audience.watch": Audience;
  "challenge": Ok;
  "challenge.decline": Ok;
  "club": ClubReply;
  "club.close": Ok;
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
  "club.set_role": ClubReply;
  "club.set_webhook": WebhookReply;
  "club.table": ClubTable;
  "club.test_webhook": WebhookReply;
  "club.unwatch": Ok;
  "club.watch": ClubView;
  "club.webhook": WebhookReply;
  "club.weeks": ClubWeeks;
  "clubmates": Clubmates;
  "clubs": OwnClubs;
  "daily": Daily;
  "export": GameText;
  "follow": Following;
  "friends": FriendList;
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
  "gauntlet": Gauntlet;
  "ghosts": Ghosts;
  "ghosts.deal": GhostDeal;
  "hello": Welcome;
  "hint": Hint;
  "import": Imported;
  "inbox": Inbox;
  "inbox.read": Inbox;
  "inbox.unwatch": Ok;
  "inbox.watch": Inbox;
  "invite.check": Ok;
  "invite.create": Invite;
  "invite.revoke": Ok;
  "leaderboard": Leaderboard;
  "leaderboard.calendar": Calendar;
  "leaderboard.unwatch": Ok;
  "leaderboard.watch": Leaderboard;
  "link": SignInLink;
  "link.create": SignInLink;
  "link.use": SignedIn;
  "live": Live;
  "log": Log;
  "match.cancel": Ok;
  "match.find": Ok;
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
  "move": Ack;
  "notices.unwatch": Ok;
  "notices.watch": Notices;
  "outlook": Outlook;
  "par": Par;
  "ping": Pong;
  "privacy": Ok;
  "profile": Profile;
  "profile.deals": WonDeals;
  "profile.games": PastGames;
  "profile.trends": Trends;
  "qr": QrCode;
  "race.add_bot": RaceSnapshot;
  "race.courses": RaceCourses;
  "race.create": RaceSnapshot;
  "race.head_to_head": HeadToHead;
  "race.join": RaceSnapshot;
  "race.leave": Ok;
  "race.react": Ok;
  "race.readmit": RaceSnapshot;
  "race.ready": RaceSnapshot;
  "race.rematch": RaceSnapshot;
  "race.remove": RaceSnapshot;
  "race.start": RaceSnapshot;
  "race.unwatch": Ok;
  "race.watch": RaceSnapshot;
  "races.open": OpenRaces;
  "rating": Rating;
  "react": Ok;
  "relation": Relation;
  "report": Ok;
  "report.player": Ok;
  "resign": Ack;
  "restart": Ack;
  "result": Outcome;
  "resume": Snapshot;
  "review": Review;
  "review.try": TriedMove;
  "start": Snapshot;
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
  "tournaments": Tournaments;
  "undo": Ack;
  "unfollow": Ok;
  "unwatch": Ok;
  "watch": Snapshot;
}

export interface Messages {
  "account": Account;
  "account.export": Export;
  "account.recovery": RecoveryCode;
  "account.signed_in": SignedIn;
  "ack": Ack;
  "audience": Audience;
  "calendar": Calendar;
  "challenge.declined": ChallengeDeclined;
  "club": ClubReply;
  "club.closed": ClubClosed;
  "club.day": ClubDay;
  "club.race": ClubRace;
  "club.table": ClubTable;
  "club.view": ClubView;
  "club.webhook": WebhookReply;
  "club.weeks": ClubWeeks;
  "clubmates": Clubmates;
  "clubs": OwnClubs;
  "daily": Daily;
  "error": Error;
  "export": GameText;
  "following": Following;
  "friends": FriendList;
  "friends.link": FriendLink;
  "game": Snapshot;
  "games.open": OpenGames;
  "gauntlet": Gauntlet;
  "ghosts": Ghosts;
  "ghosts.deal": GhostDeal;
  "hint": Hint;
  "import": Imported;
  "inbox": Inbox;
  "invite": Invite;
  "leaderboard": Leaderboard;
  "link": SignInLink;
  "live": Live;
  "log": Log;
  "match.found": MatchFound;
  "moderation.case": Case;
  "moderation.log": ModerationLog;
  "moderation.queue": ModerationQueue;
  "moderation.replay": CaseReplay;
  "moderation.waiting": WaitingCases;
  "notices": Notices;
  "ok": Ok;
  "outlook": Outlook;
  "par": Par;
  "played": Played;
  "pong": Pong;
  "profile": Profile;
  "profile.deals": WonDeals;
  "profile.games": PastGames;
  "profile.trends": Trends;
  "qr": QrCode;
  "race": RaceSnapshot;
  "race.closed": RaceClosed;
  "race.courses": RaceCourses;
  "race.head_to_head": HeadToHead;
  "race.reactions": RaceReactions;
  "races.open": OpenRaces;
  "rating": Rating;
  "relation": Relation;
  "result": Outcome;
  "result.ruled": ResultRuled;
  "review": Review;
  "review.progress": ReviewProgress;
  "review.try": TriedMove;
  "tournament": TournamentSnapshot;
  "tournament.closed": TournamentClosed;
  "tournament.export": TournamentFile;
  "tournament.standings": TournamentStandings;
  "tournaments": Tournaments;
  "unwatched": Unwatched;
  "welcome": Welcome;
}

/** A player as they see themselves. Also an event, on each of their connections, at a change. */
export interface Account {
  type: "account";
  player: PlayerInfo;
  created_ms: number;
  claimed: boolean;
  devices: number;
  banned: boolean;
  ban_reason: string;
  moderator: boolean;
}

/** An action is stored. */
export interface Ack {
  type: "ack";
  game: string;
  seq: number;
  status: string;
  moves: number;
  home: number;
  elapsed_ms: number;
}

/** Add a bot that the server plays, as the host. Not in a daily or a rated race. */
export interface AddBot {
  race: string;
  pace_ms?: number;
  key?: string | null;
}

/** Ask a player to be friends, or accept their request. */
export interface AddFriend {
  player?: string | null;
  name?: string | null;
}

/** Add a bot that the server plays to a live tournament, as the host. */
export interface AddTournamentBot {
  tournament: string;
  pace_ms?: number;
  key?: string | null;
}

/** The position after action `seq`; 0 is the opening one. */
export interface Assessment {
  seq: number;
  action: string | null;
  moves: number;
  thinking_ms: number;
  verdict: string;
  needed: number | null;
  shortest: boolean;
}

/** How many watch a game, and the reactions since the last event. A crowd's are thinned out. */
export interface Audience {
  type: "audience";
  game: string;
  watchers: number;
  reactions: Reaction[];
}

/** Take a player off all boards, and close their reports. They are shown the reason. */
export interface Ban {
  player: string;
  reason?: string;
}

export interface Best {
  game: string;
  elapsed_ms: number;
  moves: number;
}

/** End any friendship with a player, and keep them from asking, watching and joining in. */
export interface Block {
  player?: string | null;
  name?: string | null;
}

/** The days of a month, up to today. */
export interface Calendar {
  type: "calendar";
  days: CalendarDay[];
}

export interface CalendarDay {
  day: string;
  total: number;
  won: boolean | null;
  won_late: boolean;
}

export type CancelMatch = Record<string, never>;

/** Call a tournament off, as the host. It has no winner, and a weekly one repeats no more. */
export interface CancelTournament {
  tournament: string;
}

/** A result or a player, with what is held against it. */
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
  reports: Record<string, number>;
  waiting: boolean;
  own: boolean;
}

/** A game with its cards and timed actions. */
export interface CaseReplay {
  type: "moderation.replay";
  game: GameInfo;
  log: Log;
}

/** A finished game, without its cards or its deal's number. */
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
  evidence: Record<string, string | number>;
  replay: boolean;
}

export interface Challenge {
  player: PlayerInfo;
  race: string;
  variant: string;
  cells: number | null;
  grade: number | null;
  daily: boolean;
}

/** A friend has said no. It goes to the challenger's connections that watch notices. */
export interface ChallengeDeclined {
  type: "challenge.declined";
  player: PlayerInfo;
  race: string;
}

/** Change the password, and sign the other devices out. */
export interface ChangePassword {
  password: string;
  new_password: string;
}

/** Ask if an invite link still admits, which is `forbidden` if not. Allowed before `hello`. */
export interface CheckInvite {
  code: string;
}

/** Give a guest a password, with which their name signs in anywhere. */
export interface Claim {
  password: string;
  name?: string | null;
  device?: string | null;
}

/** Let a result count, and close its reports. This reverses `moderation.remove`. */
export interface ClearResult {
  game: string;
}

/** Delete a club with its tables. */
export interface CloseAnyClub {
  club: string;
}

/** As an organiser, delete a club with its tables. */
export interface CloseClub {
  club: string;
}

/** A watched club is gone. */
export interface ClubClosed {
  type: "club.closed";
  club: string;
}

/** A day's results: the winners, then the others who have played, then those who have not. */
export interface ClubDay {
  type: "club.day";
  club: string;
  day: string;
  entries: DayEntry[];
  share: string;
}

export interface ClubInfo {
  id: string;
  name: string;
  variant: string;
  code: string | null;
  members: ClubMember[];
  removed: ClubPlayer[];
  first_week: string;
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

/** The club's lobby for today's daily, in which the player now is. */
export interface ClubRace {
  type: "club.race";
  race: string;
}

/** A club, as the asking player may see it. */
export interface ClubReply {
  type: "club";
  club: ClubInfo;
}

/** A week's table, with every member. */
export interface ClubTable {
  type: "club.table";
  club: string;
  day: string;
  closed: boolean;
  entries: TableEntry[];
  share: string;
}

/** All that a club's page shows of the present. */
export interface ClubView {
  type: "club.view";
  club: ClubInfo;
  today: ClubDay;
  table: ClubTable;
  closed_week: string;
  playing: Record<string, string>;
  race: string | null;
}

/** Closed weeks, the latest first. */
export interface ClubWeeks {
  type: "club.weeks";
  club: string;
  weeks: PastWeek[];
}

export interface Clubmate {
  player: string;
  name: string;
  bot: boolean;
  playing: boolean;
}

/** Up to a hundred clubmates who are online, and whom the player may watch and challenge. */
export interface Clubmates {
  type: "clubmates";
  clubmates: Clubmate[];
}

export interface Course {
  player: string;
  steps: [number, number][];
}

/** Make a club, and be its organiser. */
export interface CreateClub {
  name: string;
  variant?: string;
  key?: string | null;
}

/** Make an invite link, on an invite-only server. */
export interface CreateInvite {
  uses?: number;
}

export type CreateLink = Record<string, never>;

/** Host a race on a numbered deal, today's daily, or else a fresh secret deal. */
export interface CreateRace {
  variant?: string;
  deal?: number | null;
  daily?: boolean;
  cells?: number | null;
  grade?: number | null;
  limit_ms?: number;
  open_boards?: boolean | null;
  key?: string | null;
}

/** Host a tournament, and follow it. The host plays only if they join. */
export interface CreateTournament {
  format: "live" | "anytime";
  deals: number;
  name?: string | null;
  variant?: string;
  grade?: number | null;
  cells?: number | null;
  club?: string | null;
  public?: boolean;
  starts_ms?: number | null;
  ends_ms?: number | null;
  limit_ms?: number;
  open_boards?: boolean;
  weekly?: boolean;
  zone?: string | null;
  key?: string | null;
}

/** A day's deal, and where the player stands with it. */
export interface Daily {
  type: "daily";
  variant: string;
  day: string;
  ends_ms: number;
  closes_ms: number;
  deal: number | null;
  attempt: string;
  game: string | null;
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

export interface DealBests {
  deal: number;
  best_time: Best;
  fewest_moves: Best;
}

export interface DealResult {
  game: string;
  status: string;
  elapsed_ms: number;
  points: number;
  void: boolean;
}

/** Turn a player's challenge down. */
export interface DeclineChallenge {
  player?: string | null;
  name?: string | null;
}

/** Delete the player with their games and results. A guest needs no password. */
export interface DeleteAccount {
  password?: string | null;
}

/** The actions from `first_seq` to `last_seq`, which made the game `cost` moves longer. */
export interface Detour {
  first_seq: number;
  last_seq: number;
  cost: number;
  line: string[];
}

/** Close the reports of a player, and do nothing more. */
export interface DismissReports {
  player: string;
}

/** End a round now, as the host. Its unfinished games expire. */
export interface EndRound {
  tournament: string;
  round: number;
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

/** A row of a board. Figures that its board does not rank by are null. */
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

/** A refusal. The request changed nothing, unless the code is `unavailable`. */
export interface Error {
  type: "error";
  code: string;
  message: string;
  reason: string;
  args: Record<string, unknown>;
  retry_ms: number | null;
}

/** One page of a player's data. A game that ends meanwhile may come twice. */
export interface Export {
  type: "account.export";
  sections: Record<string, unknown>;
  games: ExportedGame[];
  next: string | null;
}

/** Get the whole standings as CSV, or the start as an iCalendar file. */
export interface ExportTournament {
  tournament: string;
  format: "csv" | "ics";
  site?: string | null;
}

export interface ExportedGame {
  game: GameInfo;
  start: Layout;
  actions: TimedAction[];
  standing: string;
  reason: string;
}

export interface FastestWin {
  name: string;
  bot: boolean;
  game: string;
  elapsed_ms: number;
}

/** Look for an opponent in a rated race, until `match.found`, `match.cancel` or a disconnect. */
export interface FindMatch {
  variant?: string;
}

/** Learn a player's game, and each next one by an event. For anyone who may watch them. */
export interface Follow {
  player?: string | null;
  name?: string | null;
}

/** What a followed player is playing. */
export interface Following {
  type: "following";
  player: PlayerInfo;
  playing: Playing | null;
}

export interface Friend {
  id: string;
  name: string;
  bot: boolean;
  online: boolean;
  playing: Playing | null;
}

/** The code of the page /friends/CODE, where anyone can become this player's friend. */
export interface FriendLink {
  type: "friends.link";
  code: string;
}

/** A player's friends: those who play, those who are online, then the rest, each by name. */
export interface FriendList {
  type: "friends";
  friends: Friend[];
  incoming: PlayerInfo[];
  outgoing: PlayerInfo[];
  blocked: PlayerInfo[];
  privacy: string;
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
  ranked: boolean;
  moves: number;
  home: number;
  solved: number;
  elapsed_ms: number;
  started_ms: number;
  board: Layout | null;
  hidden: Hidden | null;
}

/** A game as the two texts that `freecell verify` reads. */
export interface GameText {
  type: "export";
  game: string;
  board: string;
  solution: string;
}

/** Where a player stands in one game's gauntlet. */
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

export type GetAccount = Record<string, never>;

/** List the dailies of the month that `day` is in. */
export interface GetCalendar {
  variant?: string;
  day?: string | null;
}

/** A held, removed or reported game, whatever its player's privacy. Secret cards stay hidden. */
export interface GetCaseReplay {
  game: string;
}

/** Read a club. */
export interface GetClub {
  club: string;
}

/** Read a day's results. */
export interface GetClubDay {
  club: string;
  day?: string | null;
}

/** Read the table of the week that `day` is in. */
export interface GetClubTable {
  club: string;
  day?: string | null;
}

/** List closed weeks and their champions. */
export interface GetClubWeeks {
  club: string;
  before?: string | null;
  limit?: number;
}

/** List who is online in one's clubs, or in one of them. */
export interface GetClubmates {
  club?: string | null;
}

/** Describe today's daily or a past one. Shows no cards and starts no clock. */
export interface GetDaily {
  variant?: string;
  day?: string | null;
}

/** Download one's own data, a page at a time. */
export interface GetExport {
  page?: string | null;
}

/** Get one's friend link. `renew` makes a new one, and the old one stops working. */
export interface GetFriendLink {
  renew?: boolean;
}

export type GetFriends = Record<string, never>;

/** Write a game as text, which is `forbidden` to a viewer who may not see its cards. */
export interface GetGameText {
  game: string;
}

/** Ask about one's own gauntlet. Shows no cards and starts no clock. */
export interface GetGauntlet {
  variant?: string;
}

/** Pick a deal that other people have won lately, if possible one that the player has not. */
export interface GetGhostDeal {
  variant?: string;
}

/** Ask for the ghosts of one's own game on a daily or a numbered deal. */
export interface GetGhosts {
  game: string;
}

/** Read one's record against the other racers of a race. */
export interface GetHeadToHead {
  race: string;
}

/** Ask for a move, which makes the game unranked. A ranked daily needs `unrank`. */
export interface GetHint {
  game: string;
  unrank?: boolean;
}

export type GetInbox = Record<string, never>;

/** Read a page of a board. */
export interface GetLeaderboard {
  board: "daily" | "deal" | "bots" | "week" | "month" | "rating" | "streak" | "gauntlet";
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

/** Ask whose link this is, without using it. Allowed before `hello`. */
export interface GetLink {
  code: string;
}

/** List games that are being played now, and that everyone may watch. */
export interface GetLive {
  limit?: number;
}

/** Read a game's log, which is `forbidden` to a viewer who may not see its cards. */
export interface GetLog {
  game: string;
}

/** What moderators and the operator have done. */
export interface GetModerationLog {
  limit?: number;
  offset?: number;
}

/** The held and reported results, or the reported players. */
export interface GetModerationQueue {
  of?: "results" | "players";
  limit?: number;
  offset?: number;
}

/** List one's own unfinished games. */
export interface GetOpenGames {
  limit?: number;
}

export type GetOpenRaces = Record<string, never>;

/** Ask for the verdict alone. Any ranked game needs `unrank`. */
export interface GetOutlook {
  game: string;
  unrank?: boolean;
}

export type GetOwnClubs = Record<string, never>;

/** Ask about a numbered deal, today's daily or the deal of a game. Costs no ranking. */
export interface GetPar {
  variant?: string;
  deal?: number | null;
  daily?: boolean;
  game?: string | null;
  cells?: number | null;
}

/** List a player's finished games. */
export interface GetPastGames {
  name?: string | null;
  variant?: string | null;
  cells?: number | null;
  result?: "won" | "lost" | "unwon" | null;
  before?: string | null;
  limit?: number;
}

/** The case of any player, by name or id. */
export interface GetPlayerCase {
  player: string;
}

/** Read a player's statistics. */
export interface GetProfile {
  name?: string | null;
}

/** Encode a link as a QR code. */
export interface GetQrCode {
  text: string;
}

/** Read how far each racer had come at each moment. It is a `conflict` before the finish. */
export interface GetRaceCourses {
  race: string;
}

/** Read one's own rating. */
export interface GetRating {
  variant?: string;
}

/** Ask what another player is to oneself. */
export interface GetRelation {
  player?: string | null;
  name?: string | null;
}

/** Ask where one's own finished game stands. The reply waits until it is on the boards. */
export interface GetResult {
  game: string;
}

/** The case of any finished game. */
export interface GetResultCase {
  game: string;
}

/** Review a finished game. With a ranked practice game going on its deal, it needs `unrank`. */
export interface GetReview {
  game: string;
  unrank?: boolean;
}

/** Read a page of a tournament's standings. */
export interface GetTournamentStandings {
  tournament: string;
  offset?: number;
  limit?: number;
}

/** List the public tournaments, a club's, or a player's. Of another's, only the finished. */
export interface GetTournaments {
  club?: string | null;
  player?: string | null;
}

/** Ask whether a player is improving. */
export interface GetTrends {
  name?: string | null;
  variant?: string;
  cells?: number | null;
}

/** As an organiser, ask how a club's webhook is doing. */
export interface GetWebhook {
  club: string;
}

/** List a player's bests for each numbered deal. */
export interface GetWonDeals {
  name?: string | null;
  variant?: string;
  cells?: number | null;
  from_deal?: number;
  limit?: number;
}

export interface Ghost {
  role: string;
  player: string;
  name: string;
  game: string;
  elapsed_ms: number;
  moves: number;
  progress: [number, number][];
  course: [number, number][];
}

/** A numbered deal to race ghosts on. Null if there is none. */
export interface GhostDeal {
  type: "ghosts.deal";
  deal: number | null;
}

/** Real wins on the deal of `game`, each player's at most once, fastest first. */
export interface Ghosts {
  type: "ghosts";
  game: string;
  ghosts: Ghost[];
}

export interface GradeTrend {
  grade: number;
  played: number;
  won: number;
}

/** The viewer's record against each racer whom they have raced. */
export interface HeadToHead {
  type: "race.head_to_head";
  rivals: Rivalry[];
}

/** The first request. Without a token it makes a guest, to whom `name` and `bot` apply. */
export interface Hello {
  token?: string | null;
  name?: string | null;
  bot?: boolean;
  invite?: string | null;
}

/** Why a viewer is not shown a game's cards, and what would open them. */
export interface Hidden {
  contest: string;
  message: string;
  opened_by: string[];
  variant: string | null;
  game: string | null;
  until_ms: number | null;
}

/** What to play after action `seq`. With the verdict unknown, the move is only a guess. */
export interface Hint {
  type: "hint";
  verdict: string;
  move: string | null;
  undos: number | null;
  seq: number;
  ranked: boolean;
  reason: HintReason | null;
}

/** What a hinted move leads to, `moves` into its line. `text` completes "This move ...". */
export interface HintReason {
  kind: string;
  text: string;
  sentence: Text;
  moves: number;
  card: string | null;
  pile: string | null;
}

/** How many times fall in each step from `from_ms`. The last step takes all slower ones too. */
export interface Histogram {
  from_ms: number;
  step_ms: number;
  counts: number[];
}

/** Read a pasted board or solution. Text that cannot be read is a `bad_request`. */
export interface Import {
  variant?: string;
  board?: string;
  solution?: string;
  cells?: number | null;
}

/** What a pasted text holds. A solution that does not win is given as far as it is legal. */
export interface Imported {
  type: "import";
  variant: string;
  deal: number | null;
  start: Layout;
  actions: string[];
  wins: boolean;
  summary: string;
  dialect: string;
}

/** A player's items, newest first. */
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

/** The page `/invite/CODE`, or `hello` with the code, admits to an invite-only server. */
export interface Invite {
  type: "invite";
  code: string;
  uses: number;
  expires_ms: number;
}

/** Join a club, with one's results of this week. Joining again changes nothing. */
export interface JoinClub {
  code: string;
}

/** Become a racer, ready to start; or come back to one's race, and get its `game` again. */
export interface JoinRace {
  race: string;
}

/** Become an entrant, or come back. In live, a latecomer plays from the next round. */
export interface JoinTournament {
  tournament: string;
}

/** A position: columns with the buried card first, cells, and each foundation's top card. */
export interface Layout {
  columns: string[][];
  cells: (string | null)[];
  foundations: Record<string, string | null>;
}

/** A page of a board. As an event it replaces the page that is watched under `key`. */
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

/** Leave a club. Its last organiser is followed by the earliest member, and empty it closes. */
export interface LeaveClub {
  club: string;
}

/** Leave a race and stop its events. After the go this resigns the game. */
export interface LeaveRace {
  race: string;
}

/** Stop being an entrant, and give up any unfinished game. Results stay in the standings. */
export interface LeaveTournament {
  tournament: string;
}

export interface ListedTournament {
  id: string;
  name: string;
  format: string;
  host: string;
  host_name: string;
  state: string;
  deals: number;
  starts_ms: number | null;
  ends_ms: number | null;
  variant: string;
  grade: number | null;
  cells: number | null;
  club: string | null;
  public: boolean;
  weekly: boolean;
  cancelled: boolean;
  entrants: number;
  entered: boolean;
  placing: Placing | null;
  winner: Placing | null;
}

/** Games that are being played now, the most watched first. */
export interface Live {
  type: "live";
  games: LiveEntry[];
}

export interface LiveEntry {
  game: GameInfo;
  watchers: number;
}

/** A game from its beginning: the action with `seq` n is the nth of `actions`. */
export interface Log {
  type: "log";
  game: string;
  variant: string;
  start: Layout;
  actions: TimedAction[];
}

export interface LoggedRuling {
  at_ms: number;
  action: string;
  player: string | null;
  name: string | null;
  game: string | null;
  note: string;
  by: string | null;
  by_name: string | null;
}

/** A move that was not taken back, from a position proved winnable to one proved lost. */
export interface LosingMove {
  seq: number;
  move: string;
  instead: string;
  line: string[];
}

/** The player's rated race, which this connection follows. It is new unless they were in one. */
export interface MatchFound {
  type: "match.found";
  race: RaceInfo;
}

/** A page of the log, newest first. */
export interface ModerationLog {
  type: "moderation.log";
  total: number;
  rulings: LoggedRuling[];
}

/** A page of the cases that wait for a ruling, newest first. */
export interface ModerationQueue {
  type: "moderation.queue";
  total: number;
  cases: Case[];
}

/** The games that ended in one month. Figures of wins are null if there was none. */
export interface MonthTrend {
  month: string;
  played: number;
  won: number;
  elapsed_ms: number | null;
  moves: number | null;
  par: number | null;
}

/** Move a card or a run. */
export interface Move {
  game: string;
  seq: number;
  move: string;
}

/** What waits for a player's answer: friend requests, challenges and their own lobbies. */
export interface Notices {
  type: "notices";
  incoming: PlayerInfo[];
  challenges: Challenge[];
  waiting: WaitingRace[];
  tournaments: WaitingTournament[];
}

/** The reply to a request that has nothing more to say. */
export interface Ok {
  type: "ok";
}

/** The player's unfinished games, newest first, without their boards. */
export interface OpenGames {
  type: "games.open";
  games: GameInfo[];
}

/** The lobbies and unfinished races in which a player has a place, the latest first. */
export interface OpenRaces {
  type: "races.open";
  races: RaceInfo[];
}

/** Where a finished game stands. */
export interface Outcome {
  type: "result";
  game: string;
  standing: string;
  reason: string;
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
}

/** Whether the position after action `seq` can still be won. */
export interface Outlook {
  type: "outlook";
  verdict: string;
  seq: number;
  ranked: boolean;
}

export interface OwnClub {
  id: string;
  name: string;
  variant: string;
  role: string;
  size: number;
  played_today: number;
  points: number;
  rank: number | null;
  rank_today: number | null;
}

/** A player's clubs, by name, with their place in each. */
export interface OwnClubs {
  type: "clubs";
  clubs: OwnClub[];
}

/** A deal's verdict, the solver's shortest line in moves, and a grade from 1 (easy) to 5. */
export interface Par {
  type: "par";
  verdict: string;
  par: number | null;
  grade: number | null;
  shortest: boolean;
}

export interface PastGame {
  game: GameInfo;
  standing: string;
  reason: string;
  place: number | null;
  of: number | null;
}

/** Finished games, newest first, without those that the viewer may not see. */
export interface PastGames {
  type: "profile.games";
  games: PastGame[];
  next: string | null;
}

export interface PastWeek {
  day: string;
  champions: TableEntry[];
}

/** Hold the next round back, for an hour at most, or let it begin, as the host. */
export interface PauseTournament {
  tournament: string;
  paused?: boolean;
}

export type Ping = Record<string, never>;

export interface Place {
  rank: number;
  total: number;
}

export interface Placing {
  rank: number;
  player: string;
  name: string;
  bot: boolean;
  points: number;
}

/** Take up one's unfinished game, or else, in anytime, begin the next deal. */
export interface PlayTournament {
  tournament: string;
}

/** An action in a game that this connection holds and did not itself send. */
export interface Played {
  type: "played";
  game: string;
  seq: number;
  status: string;
  moves: number;
  home: number;
  elapsed_ms: number;
  action: string | null;
  solved: number;
  timed_out: boolean;
}

export interface PlayerInfo {
  id: string;
  name: string;
  bot: boolean;
}

/** The game that a player has open. */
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

/** The server's clock, and whose data it serves. */
export interface Pong {
  type: "pong";
  now_ms: number;
  store: string;
}

/** A layout that a client sends. */
export interface Position {
  columns: string[][];
  cells: (string | null)[];
  foundations: Record<string, string | null>;
}

/** A player, with statistics for each variant that they have played. */
export interface Profile {
  type: "profile";
  player: string;
  name: string;
  bot: boolean;
  banned: boolean;
  statistics: Statistics[];
  fewer_cells: Statistics[];
}

/** A QR code's modules, a string for each row with 1 for dark. Draw a light border round it. */
export interface QrCode {
  type: "qr";
  rows: string[];
}

/** A race's events have ended: all its racers left the lobby, or the viewer may not watch. */
export interface RaceClosed {
  type: "race.closed";
  race: string;
  message: string;
}

/** Join the club's lobby for today's daily, or open one. Follow it with `race.join`. */
export interface RaceClubDaily {
  club: string;
}

/** How a race went. A racer who has blocked the viewer is left out. */
export interface RaceCourses {
  type: "race.courses";
  race: string;
  courses: Course[];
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
  limit_ms: number | null;
  ends_ms: number | null;
  rated: boolean;
  tournament: string | null;
  open_boards: boolean;
  watchers: number;
  rematch: string | null;
  rematch_begun: boolean;
  away_limit_ms: number | null;
  removed: RemovedPlayer[];
}

/** The latest reactions in a race. In a crowd some are left out. */
export interface RaceReactions {
  type: "race.reactions";
  race: string;
  reactions: Reaction[];
}

/** A race as it is now. As an event it comes at most a few times a second. */
export interface RaceSnapshot {
  type: "race";
  race: RaceInfo;
}

export interface RacerInfo {
  player: string;
  name: string;
  bot: boolean;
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
  hidden: boolean;
}

/** A player's rating in one game. Everyone begins at 1500. */
export interface Rating {
  type: "rating";
  variant: string;
  rating: number;
  races: number;
}

export interface RatingPoint {
  rating: number;
  rated_ms: number;
}

/** Show one of the fixed reactions to a game's audience, its player included. */
export interface React {
  game: string;
  reaction: "hello" | "good_luck" | "wow" | "oops" | "well_played";
}

/** Show one of the fixed reactions to all who follow a race. */
export interface ReactInRace {
  race: string;
  reaction: "hello" | "good_luck" | "wow" | "oops" | "well_played";
}

export interface Reaction {
  player: string;
  name: string;
  reaction: string;
}

/** Ask which club a code leads to. */
export interface ReadClubLink {
  code: string;
}

/** Ask whose a friend link is. */
export interface ReadFriendLink {
  code: string;
}

/** Mark items as read, on every device: those with these ids, or else all. */
export interface ReadInbox {
  items?: string[] | null;
}

/** Let a player who was removed join again, as the host. Their results come back with them. */
export interface ReadmitEntrant {
  tournament: string;
  player: string;
}

/** As an organiser, let a removed player join again. */
export interface ReadmitMember {
  club: string;
  player: string;
}

/** Let a racer who was removed join again, as the host. */
export interface ReadmitRacer {
  race: string;
  player: string;
}

/** Sign in with the recovery code, which ends all other tokens. Allowed before `hello`. */
export interface Recover {
  merge?: "yes" | "no" | "ask";
  device?: string | null;
  name: string;
  recovery_code: string;
  new_password: string;
}

/** The code that replaces a forgotten password. It works once, and is never shown again. */
export interface RecoveryCode {
  type: "account.recovery";
  recovery_code: string;
}

/** What another player is to this one. */
export interface Relation {
  type: "relation";
  player: PlayerInfo;
  relation: string;
  may_watch: boolean;
}

/** Join the race that follows this one. It starts by itself once all its racers are back. */
export interface Rematch {
  race: string;
}

/** Take an entrant and their results out, as the host. They cannot join again. */
export interface RemoveEntrant {
  tournament: string;
  player: string;
}

/** End a friendship, decline a request, or take one back. */
export interface RemoveFriend {
  player?: string | null;
  name?: string | null;
}

/** As an organiser, put a member out and keep them from joining again. */
export interface RemoveMember {
  club: string;
  player: string;
}

/** Take a racer or a bot out of the lobby, as the host. The racer cannot join again. */
export interface RemoveRacer {
  race: string;
  player: string;
}

/** Take a result off all boards. Its player is shown the reason. */
export interface RemoveResult {
  game: string;
  reason?: string;
}

/** As an organiser, stop the posts and delete the address. */
export interface RemoveWebhook {
  club: string;
}

export interface RemovedPlayer {
  player: string;
  name: string;
}

/** Choose a name. The old one becomes free. */
export interface Rename {
  name: string;
}

/** Give a club another name. */
export interface RenameAnyClub {
  club: string;
  name: string;
}

/** As an organiser, rename a club. */
export interface RenameClub {
  club: string;
  name: string;
}

/** Give a player another name, and close their reports. */
export interface RenamePlayer {
  player: string;
  name: string;
}

/** As an organiser, make a new code. The old one stops working. */
export interface RenewClubLink {
  club: string;
}

/** Replace the recovery code. */
export interface RenewRecoveryCode {
  password: string;
}

/** Ask the moderators to look at someone else's finished game. Nobody is shown who asked. */
export interface Report {
  game: string;
  reason?: "solver" | "copied" | "second_account" | "name" | "other";
}

/** Ask the moderators to look at another player. Nobody is shown who asked. */
export interface ReportPlayer {
  player: string;
  reason?: "solver" | "copied" | "second_account" | "name" | "other";
}

/** Give the game up. */
export interface Resign {
  game: string;
  seq: number;
}

/** Return to the opening position. Clock and count go on. */
export interface Restart {
  game: string;
  seq: number;
}

/** A moderator has ruled on a game. It goes to its player's connections that watch notices. */
export interface ResultRuled {
  type: "result.ruled";
  game: string;
}

/** Take up one's own game again, on any server. */
export interface Resume {
  game: string;
}

/** Where a game was lost, and where it took the long way. */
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

/** How far a review that this connection waits for has come. */
export interface ReviewProgress {
  type: "review.progress";
  game: string;
  percent: number;
}

export type RevokeInvites = Record<string, never>;

/** In how many races the viewer was placed ahead of, behind and level with a player. */
export interface Rivalry {
  player: string;
  name: string;
  ahead: number;
  behind: number;
  level: number;
}

export interface RoundInfo {
  race: string;
  starts_ms: number;
  ends_ms: number;
}

/** Call a friend or a clubmate to a race in which one is waiting. They accept by joining it. */
export interface SendChallenge {
  player?: string | null;
  name?: string | null;
  race: string;
}

/** Store a finished game that was played with no server. It is checked, and never ranked. */
export interface SendOfflineGame {
  key: string;
  variant?: string;
  cells?: number | null;
  deal: number;
  log: string;
}

/** As an organiser, appoint another, or stand one down who is not the last. */
export interface SetClubRole {
  club: string;
  player: string;
  role: "organiser" | "member";
}

/** Choose who may watch one's games. It applies at once, to present watchers too. */
export interface SetPrivacy {
  privacy: "everyone" | "friends" | "nobody";
}

/** Say whether this connection would take cards at the go. */
export interface SetReady {
  race: string;
  ready: boolean;
}

/** As an organiser, have each day's result and each week's champion posted to an address. */
export interface SetWebhook {
  club: string;
  url: string;
  site?: string | null;
}

/** Sign in with a password. Allowed before `hello`. */
export interface SignIn {
  merge?: "yes" | "no" | "ask";
  device?: string | null;
  name: string;
  password: string;
}

/** The page `/link/CODE` signs one device in as this player. */
export interface SignInLink {
  type: "link";
  code: string;
  player: PlayerInfo;
  expires_ms: number;
}

/** End this token, the others, or all. Connections that used them close. */
export interface SignOut {
  devices?: "this" | "others" | "all";
  device?: string | null;
}

/** A token for the next `hello`. A guest who asked is merged in, and their connection closes. */
export interface SignedIn {
  type: "account.signed_in";
  player: PlayerInfo;
  token: string;
  recovery_code: string | null;
}

/** A game as it is stored. As an event it replaces what the client knew of that game. */
export interface Snapshot {
  type: "game";
  game: GameInfo;
}

/** Start a numbered deal, a daily, a position (unranked), the gauntlet or a random deal. */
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

/** Begin the countdown, as the host. */
export interface StartRace {
  race: string;
}

/** Begin now, as the host. */
export interface StartTournament {
  tournament: string;
}

/** A player's record in one variant. Games from a pasted position are left out. */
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
}

export interface TableEntry {
  player: string;
  name: string;
  bot: boolean;
  rank: number;
  points: number;
  days: (number | null)[];
  dropped: number[];
  elapsed_ms: number;
}

/** What a game is played for, and what it allows. */
export interface Terms {
  contests: Record<string, string>;
  help: string;
  undo: boolean;
  offline: boolean;
}

/** A sentence as a key and its values, for the reader's client to put into words. */
export interface Text {
  key: string;
  args: Record<string, string | number | Text | string[] | Text[]>;
}

export interface TimedAction {
  action: string;
  elapsed_ms: number;
}

/** A tournament's events have ended, because the viewer may no longer follow it. */
export interface TournamentClosed {
  type: "tournament.closed";
  tournament: string;
  message: string;
}

/** A tournament as the text of a file. */
export interface TournamentFile {
  type: "tournament.export";
  text: string;
}

export interface TournamentInfo {
  id: string;
  name: string;
  format: string;
  host: string;
  host_name: string;
  state: string;
  deals: number;
  starts_ms: number | null;
  ends_ms: number | null;
  variant: string;
  grade: number | null;
  cells: number | null;
  club: string | null;
  public: boolean;
  weekly: boolean;
  cancelled: boolean;
  entrants: number;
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

/** A tournament as it is now. As an event it comes less often the larger it is. */
export interface TournamentSnapshot {
  type: "tournament";
  tournament: TournamentInfo;
}

/** A page of a tournament's standings. */
export interface TournamentStandings {
  type: "tournament.standings";
  total: number;
  standings: Entrant[];
}

/** Those that are coming or running, the earliest first; then those lately finished. */
export interface Tournaments {
  type: "tournaments";
  tournaments: ListedTournament[];
}

/** A player's finished games by month, oldest first, and by grade. */
export interface Trends {
  type: "profile.trends";
  months: MonthTrend[];
  grades: GradeTrend[];
  ungraded: number;
}

/** What the solver makes of a move that was tried in a review. */
export interface TriedMove {
  type: "review.try";
  game: string;
  seq: number;
  move: string;
  judgement: string;
  verdict: string;
  line: string[] | null;
}

/** Judge a move made after action `seq` of a finished game. It is help, as a review is. */
export interface TryMove {
  game: string;
  seq: number;
  move: string;
  unrank?: boolean;
}

/** As an organiser, send a test post now. The reply's `problem` is null if it arrived. */
export interface TryWebhook {
  club: string;
}

/** Lift a ban, which restores the player's places. */
export interface Unban {
  player: string;
}

/** Lift a block. A friendship does not come back by itself. */
export interface Unblock {
  player?: string | null;
  name?: string | null;
}

/** Take back one move with its automatic moves. */
export interface Undo {
  game: string;
  seq: number;
}

/** Stop the events of `follow`. */
export interface Unfollow {
  player: string;
}

/** Stop the events of a game that was started, resumed or watched. */
export interface Unwatch {
  game: string;
}

/** Stop the events of `audience.watch`. */
export interface UnwatchAudience {
  game: string;
}

/** Stop the events of `club.watch`. */
export interface UnwatchClub {
  club: string;
}

export type UnwatchFriends = Record<string, never>;

export type UnwatchInbox = Record<string, never>;

/** Stop the events of a watched page. */
export interface UnwatchLeaderboard {
  key: string;
}

export type UnwatchModerationQueue = Record<string, never>;

export type UnwatchNotices = Record<string, never>;

/** Stop a race's events. A racer keeps their place, but is no longer connected. */
export interface UnwatchRace {
  race: string;
}

/** Stop a tournament's events. An entrant keeps their place, but is no longer connected. */
export interface UnwatchTournament {
  tournament: string;
}

/** The connection may no longer watch this game. */
export interface Unwatched {
  type: "unwatched";
  game: string;
  message: string;
}

/** Become the friend of a link's owner. */
export interface UseFriendLink {
  code: string;
}

/** Sign in with a link's code. Allowed before `hello`. */
export interface UseLink {
  merge?: "yes" | "no" | "ask";
  device?: string | null;
  code: string;
}

/** How many cases are in the queue. */
export interface WaitingCases {
  type: "moderation.waiting";
  results: number;
  players: number;
}

/** A lobby of the player's in which someone waits for them, such as a friend who accepted. */
export interface WaitingRace {
  race: string;
  player: PlayerInfo;
}

/** A tournament of the player's that is about to begin, or goes on without them. */
export interface WaitingTournament {
  tournament: string;
  name: string;
  starts_ms: number | null;
  round: number | null;
}

/** After action `seq` the player took `taken` moves to win, where `moves` are the fewest. The game's own player may try it as a puzzle: see `puzzle.next`. */
export interface WastefulFinish {
  seq: number;
  taken: number;
  moves: number;
}

/** Follow a game. `spoil` gives up the ranked attempt at a daily to see its cards. */
export interface Watch {
  game: string;
  spoil?: boolean;
}

/** Get a game's audience, and then at most two events a second. */
export interface WatchAudience {
  game: string;
}

/** Read a club's day and week, and get them as an event when they change. */
export interface WatchClub {
  club: string;
}

export type WatchFriends = Record<string, never>;

export type WatchInbox = Record<string, never>;

/** Read a page of a board, then get it as an event when it changes, at most once a second. */
export interface WatchLeaderboard {
  board: "daily" | "deal" | "bots" | "week" | "month" | "rating" | "streak" | "gauntlet";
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

export type WatchModerationQueue = Record<string, never>;

export type WatchNotices = Record<string, never>;

/** Follow a race. For one of its racers this is the same as joining again. */
export interface WatchRace {
  race: string;
}

/** Follow a tournament. In live, an entrant who does so gets a `game` at each round's go. */
export interface WatchTournament {
  tournament: string;
  plays?: boolean;
}

export interface WebhookInfo {
  service: string;
  posted_ms: number | null;
  problem: string | null;
  problem_text: Text | null;
  stopped: boolean;
}

/** A club's webhook, or null if it has none. */
export interface WebhookReply {
  type: "club.webhook";
  webhook: WebhookInfo | null;
}

/** Who the connection plays as. Keep `token` to come back as the same player. */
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
}

/** A player's bests on the numbered deals that they have won, by number. */
export interface WonDeals {
  type: "profile.deals";
  deals: DealBests[];
  next: number | null;
}
