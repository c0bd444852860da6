// Generated from the models in web/answers by `python -m scripts.page_types`. Do not edit it.

export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** AddBot */
        AddBot: {
            /** Key */
            key?: string | null;
            /**
             * Type
             * @constant
             */
            type: "bot";
            /**
             * Strength
             * @default strong
             * @enum {string}
             */
            strength?: "weak" | "medium" | "strong";
        };
        /** Announce */
        Announce: {
            /** Key */
            key?: string | null;
            /**
             * Type
             * @constant
             */
            type: "announce";
            /** Text */
            text: string;
        };
        /** Booklet */
        Booklet: {
            /** Game */
            game: string;
            /** Preset */
            preset?: string | null;
            /**
             * Count
             * @default 6
             */
            count?: number;
            /** Lang */
            lang?: ("en" | "ru") | null;
        };
        /** ChatLink */
        ChatLink: {
            /** Url */
            url: string;
        };
        /** Choice */
        Choice: {
            /** Choice */
            choice: string;
        };
        /** Choices */
        Choices: {
            /** Games */
            games: {
                [key: string]: components["schemas"]["GameChoices"];
            };
            /** Paces */
            paces: {
                [key: string]: components["schemas"]["Pace"];
            };
            /** Surfaces */
            surfaces: string[];
            /** Strengths */
            strengths: string[];
        };
        /** Collage */
        Collage: {
            /** Number */
            number: number;
            /** Cells */
            cells: components["schemas"]["NotebookCell"][];
            /** Clash */
            clash: [
                number,
                number
            ][];
            /** Repeats */
            repeats: components["schemas"]["Repeat"][];
            /** Members */
            members?: components["schemas"]["Member"][];
        };
        /** Daily */
        Daily: {
            /** Id */
            id: string;
            /** Yesterday */
            yesterday: string | null;
        };
        /** Day */
        Day: {
            /** Date */
            date: string;
            /**
             * Race
             * @description The id of the day's race, if there was one and it is still kept.
             */
            race: string | null;
            /** In Archive */
            in_archive: boolean;
            result: components["schemas"]["DayResult"] | null;
            /** @description The best from the archive. */
            practice: components["schemas"]["DayResult"] | null;
        };
        /** DayResult */
        DayResult: {
            /**
             * Id
             * @description The game's, which may have been removed.
             */
            id: string;
            /** Outcome */
            outcome: string;
            /** Moves */
            moves: number;
            /** Par */
            par: number | null;
            /** Place */
            place: number | null;
            /** Players */
            players: number;
        };
        /** Days */
        Days: {
            /** Today */
            today: string;
            /** Next At */
            next_at: number;
            /** Streak */
            streak: number;
            /** Best Streak */
            best_streak: number;
            /** Days */
            days: components["schemas"]["Day"][];
            /** More */
            more: boolean;
        };
        /** Death */
        Death: {
            /** Text */
            text: string;
            /** At */
            at?: string;
        } & {
            [key: string]: any;
        };
        /** DeathReport */
        DeathReport: {
            /** Player */
            player: string;
            /** Round */
            round: number;
            /** Step */
            step: {
                [key: string]: any;
            } | {
                [key: string]: any;
            }[] | null;
            /** Mover */
            mover?: string;
            /** Briefing */
            briefing?: {
                [key: string]: any;
            };
            /** Kit */
            kit?: {
                [key: string]: boolean | number;
            };
            /** Events */
            events: components["schemas"]["Event"][];
            /** Text */
            text: string;
            /** @description Only for whoever may see the labyrinth. */
            death?: components["schemas"]["Death"];
            /** Track */
            track: number;
            /** Frame */
            frame: number;
        } & {
            [key: string]: any;
        };
        /** Difficulty */
        Difficulty: {
            /** Par */
            par?: number | null;
            /** Level */
            level?: string | null;
        };
        /** Done */
        Done: {
            /** Ok */
            ok: boolean;
        };
        /**
         * Draft
         * @description A map that need not be playable. `walls`, `marks` and `flows` are by the cell's name.
         */
        Draft: {
            /** Format */
            format: number;
            /** Game */
            game: string;
            /** Title */
            title: string;
            /** Author */
            author: string;
            /** Rules */
            rules: {
                [key: string]: boolean | number | string;
            };
            /** Width */
            width: number;
            /** Height */
            height: number;
            /** Surface */
            surface: string;
            /** Shift */
            shift: number;
            /** Walls */
            walls: {
                [key: string]: string;
            };
            /** Marks */
            marks: {
                [key: string]: string;
            };
            /** Flows */
            flows: {
                [key: string]: string;
            };
            /** Seams */
            seams: components["schemas"]["Seam"][];
        } & {
            [key: string]: any;
        };
        /** Drafted */
        Drafted: {
            draft: components["schemas"]["Draft"];
        };
        /** Drawing */
        Drawing: {
            /** Map */
            map?: string | null;
            /** Preset */
            preset?: string | null;
        };
        /** Drawn */
        Drawn: {
            /** Draft */
            draft: {
                [key: string]: any;
            };
            /**
             * Terms
             * @description In a duel: standard, any, or a smaller preset.
             * @default standard
             */
            terms?: string;
        };
        /**
         * Edit
         * @description Entries are removed, then added. Making an edit twice is the same as making it once.
         *
         *     An edit whose `key` was seen lately is passed over, so a copy that comes late cannot undo the next edits.
         */
        Edit: {
            /**
             * @default {
             *       "merges": [],
             *       "same": [],
             *       "lines": [],
             *       "marks": []
             *     }
             */
            remove?: components["schemas"]["Entries"];
            /**
             * @default {
             *       "merges": [],
             *       "same": [],
             *       "lines": [],
             *       "marks": []
             *     }
             */
            add?: components["schemas"]["Entries"];
            /** Paper */
            paper?: boolean | null;
            /** Key */
            key?: string | null;
        };
        /** Entries */
        Entries: {
            /**
             * Merges
             * @default []
             */
            merges?: components["schemas"]["Merge"][];
            /**
             * Same
             * @default []
             */
            same?: components["schemas"]["Same"][];
            /**
             * Lines
             * @default []
             */
            lines?: components["schemas"]["Line"][];
            /**
             * Marks
             * @default []
             */
            marks?: components["schemas"]["Mark"][];
        };
        /** Event */
        Event: {
            /** Type */
            type: string;
        } & {
            [key: string]: any;
        };
        /** Fault */
        Fault: {
            /** Code */
            code: string;
            /** Text */
            text: string;
            /** Line */
            line?: number;
            /** Cell */
            cell?: string;
        };
        /** File */
        File: {
            /**
             * File
             * Format: base64
             * @description A map file's bytes in Base64, in any encoding that people use.
             */
            file: string;
        };
        /** Fit */
        Fit: {
            /** Revision */
            revision: number;
            /** Compass */
            compass: string;
            /** X */
            x: number;
            /** Y */
            y: number;
            /** Agree */
            agree: [
                number,
                number
            ][];
            /** Clash */
            clash: [
                number,
                number
            ][];
            /** Score */
            score: number;
        };
        /** FormerKey */
        FormerKey: {
            /** Token */
            token: string;
        };
        /**
         * Frame
         * @description The referee's view after a round, with that round's reports by name.
         */
        Frame: {
            /** Round */
            round?: number;
            /** Players */
            players?: {
                [key: string]: {
                    [key: string]: any;
                };
            };
            /** Reports */
            reports: {
                [key: string]: components["schemas"]["Report"];
            };
        } & {
            [key: string]: any;
        };
        /** Frames */
        Frames: {
            /** Frames */
            frames: components["schemas"]["Frame"][];
        };
        /** Friend */
        Friend: {
            /** Name */
            name: string;
            /** Won */
            won: number;
            /** Lost */
            lost: number;
            /** Drawn */
            drawn: number;
            /** Text */
            text: string;
        };
        /** Friends */
        Friends: {
            /** Friends */
            friends: components["schemas"]["Friend"][];
        };
        /** GameChoices */
        GameChoices: {
            /** Presets */
            presets: components["schemas"]["Preset"][];
            /** Default Preset */
            default_preset: string;
            /** Options */
            options: {
                [key: string]: components["schemas"]["OptionLimits"];
            };
            /** Stops */
            stops: {
                [key: string]: boolean;
            };
        };
        /** GameTraits */
        GameTraits: {
            /** Turns */
            turns: string;
            /** Modes */
            modes: string[];
            /** Fewest Seats */
            fewest_seats: number;
            /**
             * Place
             * @description In menus, which put the easiest game first.
             */
            place: number;
            /** Pad */
            pad: components["schemas"]["PadKey"][];
            /**
             * Runs
             * @description The order that runs each way, by language and then by letter. Null if the game has no gestures.
             */
            runs: {
                [key: string]: {
                    [key: string]: string;
                };
            } | null;
            /** Marks */
            marks: string[];
            /** Has Surfaces */
            has_surfaces: boolean;
            /** Page Files */
            page_files: string[];
        };
        /** GameView */
        GameView: {
            /** Id */
            id: string;
            /** Game */
            game: string;
            /** Mode */
            mode: string;
            /** Title */
            title: string;
            /** Preset */
            preset: string | null;
            /**
             * Earlier Day
             * @description The date, in a solo game of an earlier day's labyrinth.
             */
            earlier_day: string | null;
            level: components["schemas"]["PlayedLevel"] | null;
            /** Organiser */
            organiser: string;
            /** Public */
            public: boolean;
            /** Open Log */
            open_log: boolean;
            /** Paper */
            paper: boolean;
            /** Autopilot */
            autopilot: boolean;
            /** Created At */
            created_at: number;
            /**
             * Status
             * @description `waiting`, `playing`, `paused` or `over`.
             */
            status: string;
            /** Joinable */
            joinable: boolean;
            /** Max Seats */
            max_seats: number;
            /** Player Count */
            player_count: number;
            /** Winner */
            winner: string | null;
            /** Notice Count */
            notice_count: number;
            /** Labyrinths */
            labyrinths: components["schemas"]["LabyrinthView"][];
            /** Players */
            players: components["schemas"]["PlayerView"][];
            you: components["schemas"]["SeatView"] | null;
            /** Host */
            host: boolean;
            /**
             * Watched
             * @description It grows as the seats that this token may watch move.
             */
            watched: number;
            /** Situation Text */
            situation_text: string;
            /**
             * Verdict Text
             * @description Empty while the game goes on.
             */
            verdict_text: string;
            /** Facts Text */
            facts_text: string[];
            /**
             * Mood
             * @description `won`, `mine` on the seat's turn, or empty.
             */
            mood: string;
            /**
             * Awaits You
             * @description Whether others wait for this seat.
             */
            awaits_you: boolean;
            /** Options */
            options?: {
                [key: string]: boolean | number | string;
            };
            /** Round */
            round?: number;
            pace?: components["schemas"]["Pace"];
            /** Starts At */
            starts_at?: number | null;
            /** Deadline At */
            deadline_at?: number | null;
            /** Burst Left */
            burst_left?: number;
            /**
             * Heir
             * @description Who has taken over from an organiser who left.
             */
            heir?: string | null;
            /** First */
            first?: string | null;
            /** Waiting For */
            waiting_for?: string[];
            /** Results */
            results?: components["schemas"]["Result"][];
            /** Closes At */
            closes_at?: number | null;
            terms?: components["schemas"]["Terms"];
            /** Draw By */
            draw_by?: number | null;
            /** Rematch */
            rematch?: string | null;
        } & {
            [key: string]: any;
        };
        /** Glimpse */
        Glimpse: {
            draft: components["schemas"]["Draft"];
            /** Players */
            players: components["schemas"]["Walker"][];
            /**
             * Lengths
             * @description By track, in frames.
             */
            lengths: {
                [key: string]: number;
            };
            /** Deaths */
            deaths: components["schemas"]["DeathReport"][];
            /** Whole */
            whole: boolean;
            /**
             * Ends
             * @description The last frame, without its reports, of each of the first few tracks.
             */
            ends: {
                [key: string]: components["schemas"]["Frame"];
            };
        };
        /** HeldToken */
        HeldToken: {
            /** Id */
            id: string;
            /** Token */
            token: string;
        };
        /** HeldTokens */
        HeldTokens: {
            /** Seats */
            seats: components["schemas"]["HeldToken"][];
        };
        /** Here */
        Here: {
            /** Scrap */
            scrap: number;
            /** X */
            x: number;
            /** Y */
            y: number;
        };
        /** Hint */
        Hint: {
            /** Compass */
            compass: string;
            /** X */
            x: number;
            /** Y */
            y: number;
            /** Agree */
            agree: [
                number,
                number
            ][];
            /** Clash */
            clash: [
                number,
                number
            ][];
            /** Score */
            score: number;
            /** Laid */
            laid: number;
            /** Chance */
            chance: number | null;
        };
        /** Hints */
        Hints: {
            /** Revision */
            revision: number;
            /** Hints */
            hints: components["schemas"]["Hint"][];
            /** Untried */
            untried: number;
        };
        /** Joined */
        Joined: {
            /** Token */
            token: string;
            /** Commitments */
            commitments: string[];
        };
        /** Judgement */
        Judgement: {
            /** Given */
            given: string;
            /** Right */
            right: string;
        };
        /** KeptLink */
        KeptLink: {
            /** Token */
            token: string;
        };
        /**
         * Labyrinth
         * @description The `options` and `seed` come once it is revealed.
         */
        Labyrinth: {
            /** Commitment */
            commitment: string;
            /** Map */
            map: string;
            /** Options */
            options?: {
                [key: string]: boolean | number | string;
            };
            /** Seed */
            seed?: string;
            /** Uploaded */
            uploaded?: boolean;
        };
        /** LabyrinthView */
        LabyrinthView: {
            /** Author */
            author: string | null;
            /**
             * Commitment
             * @description Null until it is locked.
             */
            commitment: string | null;
            /** Uploaded */
            uploaded: boolean | null;
            /** Options */
            options: {
                [key: string]: boolean | number | string;
            } | null;
            /** Revealed */
            revealed: boolean;
        };
        /** Ladder */
        Ladder: {
            /** Levels */
            levels: components["schemas"]["Level"][];
        };
        /**
         * Layer
         * @description With `paper`, the notebook does not draw itself.
         */
        Layer: {
            /**
             * Merges
             * @default []
             */
            merges?: components["schemas"]["Merge"][];
            /**
             * Same
             * @default []
             */
            same?: components["schemas"]["Same"][];
            /**
             * Lines
             * @default []
             */
            lines?: components["schemas"]["Line"][];
            /**
             * Marks
             * @default []
             */
            marks?: components["schemas"]["Mark"][];
            /**
             * Format
             * @default 1
             * @constant
             */
            format?: 1;
            /**
             * Paper
             * @default false
             */
            paper?: boolean;
        };
        /** Level */
        Level: {
            /** Game */
            game: string;
            /** Name */
            name: string;
            /** Title */
            title: string;
            /** Idea */
            idea: string;
            /**
             * Turns
             * @description The most moves or rounds that earn one, two and three stars.
             */
            turns: number[];
            question: components["schemas"]["Question"] | null;
            /**
             * Taken
             * @description The moves or rounds of the win. Null if there is none.
             */
            taken: number | null;
            /** Stars */
            stars: number;
        };
        /**
         * Line
         * @description A pencilled wall along a side of the cell, or a way through it.
         */
        Line: {
            /** Scrap */
            scrap: number;
            /** X */
            x: number;
            /** Y */
            y: number;
            /**
             * Side
             * @enum {string}
             */
            side: "N" | "E" | "S" | "W";
            /**
             * Kind
             * @default wall
             * @enum {string}
             */
            kind?: "wall" | "way";
        };
        /** Link */
        Link: {
            /** Text */
            text: string;
        };
        /** Listing */
        Listing: {
            /** Id */
            id: string;
            /** Game */
            game: string;
            /** Mode */
            mode: string;
            /** Title */
            title: string;
            /** Preset */
            preset: string | null;
            /** Status */
            status: string;
            /** Player Count */
            player_count: number;
            /** Created At */
            created_at: number;
            pace?: components["schemas"]["Pace"];
        };
        /** Listings */
        Listings: {
            /** Games */
            games: components["schemas"]["Listing"][];
        };
        /** Lock */
        Lock: {
            /**
             * Locked
             * @default true
             */
            locked?: boolean;
        };
        /** Locked */
        Locked: {
            /** Commitment */
            commitment: string;
        };
        /**
         * LonePlayer
         * @description For a solo game that the server plans.
         */
        LonePlayer: {
            /** Name */
            name: string;
            /** Key */
            key?: string | null;
        };
        /** Made */
        Made: {
            /** Id */
            id: string;
            /** Host Token */
            host_token: string;
            /** Token */
            token?: string;
        };
        /** Mark */
        Mark: {
            /** Scrap */
            scrap: number;
            /** X */
            x: number;
            /** Y */
            y: number;
            /** Icon */
            icon?: ("question" | "cross" | "dot" | "player" | "entrance" | "exit" | "room" | "chest" | "pit" | "stakes" | "river" | "mouth" | "bonus" | "aid" | "monster" | "depot" | "volcano" | "orodruin" | "ring" | "arrow" | "axe" | "paw" | "eye" | "grave" | "hospital" | "armory" | "delta" | "gem") | null;
            /**
             * Note
             * @default
             */
            note?: string;
        };
        /** Me */
        Me: {
            /** Name */
            name: string | null;
            /**
             * Telegram
             * @description Whether a Telegram user is linked.
             */
            telegram: boolean;
            /** Played */
            played: number;
            /** Won */
            won: number;
            /** Tally Text */
            tally_text: string;
        };
        /** Member */
        Member: {
            /** Compass */
            compass: string;
            /** X */
            x: number;
            /** Y */
            y: number;
            /** Scrap */
            scrap: number;
        };
        /** MemberName */
        MemberName: {
            /** Name */
            name: string;
        };
        /**
         * Merge
         * @description `scrap` lies on `onto` with its origin at `x`, `y`, and its north and east as `compass` says.
         */
        Merge: {
            /** Scrap */
            scrap: number;
            /** X */
            x: number;
            /** Y */
            y: number;
            /** Onto */
            onto: number;
            /**
             * Compass
             * @default NE
             * @enum {string}
             */
            compass?: "NE" | "ES" | "SW" | "WN" | "NW" | "EN" | "SE" | "WS";
        };
        /** Message */
        Message: {
            /** Seq */
            seq: number;
            /**
             * Seat
             * @description In a room, the member's number. Null for an organiser who speaks from no seat.
             */
            seat: number | null;
            /** Name */
            name: string;
            /** Own */
            own: boolean;
            /**
             * Text
             * @description For a reaction, its sign.
             */
            text: string;
            /** Reaction */
            reaction: string | null;
            /** At */
            at: number;
        };
        /** Messages */
        Messages: {
            /** Messages */
            messages: components["schemas"]["Message"][];
            /** More */
            more: boolean;
            talk: components["schemas"]["TalkRules"];
        };
        /** Moment */
        Moment: {
            /** Round */
            round: number;
            /** Last Round */
            last_round: number;
            /**
             * Cost
             * @description It only ranks the moments.
             */
            cost: number;
            /** Kind */
            kind: string;
            /** Text */
            text: string;
        };
        /** NewGame */
        NewGame: {
            /** Start Players */
            start_players?: number | null;
            /** Start After S */
            start_after_s?: number | null;
            /** Round Deadline S */
            round_deadline_s?: number | null;
            /** Burst Rounds */
            burst_rounds?: number | null;
            /** Sleep After */
            sleep_after?: number | null;
            /** Game */
            game: string;
            /** Mode */
            mode?: ("solo" | "group" | "race" | "duel") | null;
            /**
             * Name
             * @description The organiser plays, and takes the first seat under this name.
             */
            name?: string | null;
            /** Organiser */
            organiser?: ("referee" | "player") | null;
            /**
             * Map
             * @description A map file's text. In a duel, the organiser's labyrinth.
             */
            map?: string | null;
            /** Preset */
            preset?: string | null;
            surface?: components["schemas"]["Surface"] | null;
            /** Options */
            options?: {
                [key: string]: boolean | number | string;
            };
            /**
             * Title
             * @default
             */
            title?: string;
            /**
             * Public
             * @default false
             */
            public?: boolean;
            /**
             * Open Log
             * @default false
             */
            open_log?: boolean;
            /**
             * Paper
             * @default false
             */
            paper?: boolean;
            /**
             * Autopilot
             * @default false
             */
            autopilot?: boolean;
            /**
             * Pace
             * @default post
             * @enum {string}
             */
            pace?: "post" | "live";
            /** Closes After S */
            closes_after_s?: number | null;
            /**
             * Terms
             * @default standard
             */
            terms?: string;
            /**
             * Extra Lives
             * @default [
             *       0,
             *       0
             *     ]
             */
            extra_lives?: [
                number,
                number
            ];
            /**
             * Run Deadline S
             * @default 604800
             */
            run_deadline_s?: number;
            /**
             * Bots
             * @default []
             */
            bots?: ("weak" | "medium" | "strong")[];
            /** Key */
            key?: string | null;
        };
        /**
         * NewMessage
         * @description Either `text` or the name of a `reaction`.
         */
        NewMessage: {
            /**
             * Text
             * @default
             */
            text?: string;
            /** Reaction */
            reaction?: string | null;
            /** Key */
            key?: string | null;
        };
        /** NewName */
        NewName: {
            /** Name */
            name: string;
        };
        /** NewOrder */
        NewOrder: {
            /** Text */
            text: string;
            /** Key */
            key?: string | null;
            /** After Seq */
            after_seq?: number | null;
        };
        /** NewPerson */
        NewPerson: {
            /** Name */
            name?: string | null;
            /** Key */
            key?: string | null;
        };
        /** NewRoom */
        NewRoom: {
            /**
             * Title
             * @default
             */
            title?: string;
            /**
             * Name
             * @description The host plays too, under this name.
             */
            name?: string | null;
            /** Key */
            key?: string | null;
        };
        /** NewRules */
        NewRules: {
            mode?: components["schemas"]["TalkMode"] | null;
            /** Mute */
            mute?: string | null;
            /** Unmute */
            unmute?: string | null;
        };
        /** Newcomer */
        Newcomer: {
            /** Name */
            name: string;
            /** Key */
            key?: string | null;
            /**
             * Bot
             * @description The seat is a program's: it is listed with `bot` `own`.
             * @default false
             */
            bot?: boolean;
        };
        /**
         * NextGame
         * @description With no `game`, a new labyrinth with the last one's settings.
         */
        NextGame: {
            /** Game */
            game?: string | null;
            /** Preset */
            preset?: string | null;
            surface?: components["schemas"]["Surface"] | null;
            /** Options */
            options?: {
                [key: string]: boolean | number | string;
            };
            /** Time Limit S */
            time_limit_s?: number | null;
            /** Round Deadline S */
            round_deadline_s?: number | null;
            /** Map */
            map?: string | null;
            /**
             * Countdown S
             * @default 5
             */
            countdown_s?: number;
            /** Key */
            key?: string | null;
        };
        /** Notebook */
        Notebook: {
            /** Revision */
            revision: number;
            /** Game */
            game: string;
            /** Turns */
            turns: boolean;
            /** Paper Only */
            paper_only: boolean;
            /** Seq */
            seq: number;
            layer?: components["schemas"]["Layer"];
            here: components["schemas"]["Here"] | null;
            /** Trail */
            trail: [
                number,
                number
            ][];
            /** Scraps */
            scraps: components["schemas"]["Scrap"][];
            /** Collages */
            collages: components["schemas"]["Collage"][];
            /**
             * Survey
             * @description What a game's notebook deduces beyond its scraps.
             */
            survey?: {
                [key: string]: any;
            };
        };
        /**
         * NotebookCell
         * @description Whatever is nothing, zero or unknown is left out.
         */
        NotebookCell: {
            /** X */
            x: number;
            /** Y */
            y: number;
            /**
             * Sides
             * @description North, east, south and west: `.` unknown, `o` open, `w` wall, `?` blocked, `x` blown up, `W` outer.
             */
            sides: string;
            /** On */
            on?: string;
            /** Visits */
            visits?: number;
            /** Deaths */
            deaths?: number;
            /** Icons */
            icons?: string[];
            /** Faint */
            faint?: boolean;
            /** Crossed */
            crossed?: boolean;
            /** Senses */
            senses?: [
                string | null,
                string | null
            ];
            /** Pointers */
            pointers?: string;
        } & {
            [key: string]: any;
        };
        /** Notice */
        Notice: {
            /** Seq */
            seq: number;
            /** Type */
            type: string;
            /** At */
            at: number;
            /** Text */
            text: string;
        } & {
            [key: string]: any;
        };
        /** Notices */
        Notices: {
            /** Notices */
            notices: components["schemas"]["Notice"][];
            /** More */
            more: boolean;
        };
        /** OptionLimits */
        OptionLimits: {
            /** Title */
            title: string;
            /** Default */
            default: boolean | number | string;
            /** Least */
            least?: number;
            /** Most */
            most?: number;
            /** Choices */
            choices?: string[];
        };
        /** OrderForPlayer */
        OrderForPlayer: {
            /** Name */
            name: string;
            /** Text */
            text: string;
            /** Key */
            key?: string | null;
        };
        /** OrderToRead */
        OrderToRead: {
            /** Game */
            game: string;
            /** Text */
            text: string;
            /**
             * Id
             * @description With a seat's token: read it as that seat's, in this game.
             */
            id?: string | null;
        };
        /** Overview */
        Overview: {
            draft: components["schemas"]["Draft"];
            /** Players */
            players: components["schemas"]["Walker"][];
            /**
             * Lengths
             * @description By track, in frames.
             */
            lengths: {
                [key: string]: number;
            };
            /** Deaths */
            deaths: components["schemas"]["DeathReport"][];
            /** Whole */
            whole: boolean;
        };
        /** OwnGame */
        OwnGame: {
            /** Id */
            id: string;
            /** Game */
            game: string;
            /** Mode */
            mode: string;
            /** Title */
            title: string;
            /** Preset */
            preset: string | null;
            /** Status */
            status: string;
            /** Player Count */
            player_count: number;
            /** Created At */
            created_at: number;
            /** Updated At */
            updated_at: number;
            /**
             * Name
             * @description The seat's. Null for an organiser who has none.
             */
            name: string | null;
            /**
             * Organiser
             * @description Whether the person can get the host token.
             */
            organiser: boolean;
            /** My Turn */
            my_turn: boolean;
            /** Deadline At */
            deadline_at: number | null;
            /** Situation Text */
            situation_text: string;
            /** Room */
            room: string | null;
            result: components["schemas"]["OwnResult"] | null;
        };
        /** OwnGames */
        OwnGames: {
            /** Games */
            games: components["schemas"]["OwnGame"][];
            /** More */
            more: boolean;
            /** Rooms */
            rooms: components["schemas"]["OwnRoom"][];
        };
        /** OwnMember */
        OwnMember: {
            /** Number */
            number: number;
            /** Name */
            name: string;
            /**
             * Gone
             * @description `left` or `removed`.
             */
            gone: string | null;
            /**
             * Plays
             * @description Whether the reader has a seat in a game that is under way.
             */
            plays: boolean;
            /** Note Text */
            note_text: string;
        };
        /** OwnResult */
        OwnResult: {
            /**
             * Id
             * @description The game's, which may have been removed.
             */
            id: string;
            /** Game */
            game: string;
            /**
             * Kind
             * @description The game's mode, or "level", or "archive" for an old daily.
             */
            kind: string;
            /**
             * Label
             * @description Which one of its kind: a daily's date, or a level's name.
             */
            label: string | null;
            /** Title */
            title: string;
            /** Preset */
            preset: string | null;
            /** At */
            at: number;
            /** Name */
            name: string;
            /** Place */
            place: number | null;
            /** Players */
            players: number;
            /**
             * Final
             * @description False while others still play, and the place may change.
             */
            final: boolean;
            /** Outcome */
            outcome: string;
            /** Moves */
            moves?: number;
            /** Par */
            par?: number | null;
            /** Treasures */
            treasures?: number;
            /** Rounds */
            rounds?: number;
            /** Text */
            text: string;
        };
        /** OwnResults */
        OwnResults: {
            /** Results */
            results: components["schemas"]["OwnResult"][];
            /** More */
            more: boolean;
        };
        /** OwnRoom */
        OwnRoom: {
            /** Id */
            id: string;
            /** Title */
            title: string;
            /** Host */
            host: boolean;
            /** Updated At */
            updated_at: number;
        };
        /** OwnTokens */
        OwnTokens: {
            /** Token */
            token?: string;
            /** Host Token */
            host_token?: string;
        };
        /** Pace */
        Pace: {
            /** Start Players */
            start_players: number;
            /** Start After S */
            start_after_s: number;
            /** Round Deadline S */
            round_deadline_s: number;
            /** Burst Rounds */
            burst_rounds: number;
            /** Sleep After */
            sleep_after: number;
        };
        /** PadKey */
        PadKey: {
            /** Name */
            name: string;
            /** Icon */
            icon: string;
            /** Sign */
            sign: string;
            /** Letter */
            letter: string;
            /** Asks */
            asks: string;
            /** Needs */
            needs: string;
            /** Things */
            things: string[];
        };
        /** Path */
        Path: {
            /** Revision */
            revision: number;
            /** Path */
            path: [
                number,
                number
            ][];
        };
        /** Pause */
        Pause: {
            /** Key */
            key?: string | null;
            /**
             * Type
             * @constant
             */
            type: "pause";
            /**
             * Paused
             * @default true
             */
            paused?: boolean;
        };
        /** Pilot */
        Pilot: {
            /** Bot */
            bot?: ("weak" | "medium" | "strong") | null;
        };
        /** Placed */
        Placed: {
            /** Place */
            place: number;
            /** Name */
            name: string;
            /** Points */
            points: number;
        };
        /** PlayRounds */
        PlayRounds: {
            /** Key */
            key?: string | null;
            /**
             * Type
             * @constant
             */
            type: "round";
            /**
             * Count
             * @default 1
             */
            count?: number;
        };
        /** PlayedLevel */
        PlayedLevel: {
            /** Game */
            game: string;
            /** Name */
            name: string;
            /** Title */
            title: string;
            /** Idea */
            idea: string;
            /**
             * Turns
             * @description The most moves or rounds that earn one, two and three stars.
             */
            turns: number[];
            question: components["schemas"]["Question"] | null;
            /**
             * Taken
             * @description The moves or rounds of the win. Null if there is none.
             */
            taken: number | null;
            /** Stars */
            stars: number;
            /** Next */
            next: string | null;
            /** Awaits Answer */
            awaits_answer: boolean;
            answer: components["schemas"]["Judgement"] | null;
        };
        /** Player */
        Player: {
            /** Name */
            name: string;
        };
        /** PlayerView */
        PlayerView: {
            /** Name */
            name: string;
            /** Bot */
            bot: string | null;
            /** Left */
            left: boolean;
            /**
             * Reason
             * @description Why the player has left, if not by choice.
             */
            reason?: string | null;
            /** Pilot */
            pilot?: string | null;
            /** Asleep */
            asleep?: boolean;
            /** On Board */
            on_board?: boolean;
            /** Late */
            late?: boolean;
            /** Running */
            running?: boolean;
            /** Points */
            points?: number;
        } & {
            [key: string]: any;
        };
        /** Preset */
        Preset: {
            /** Name */
            name: string;
            /** Title */
            title: string;
            /** About */
            about: string;
            /** Turns */
            turns: number;
            /** Options */
            options: {
                [key: string]: boolean | number | string;
            };
            /** Options Text */
            options_text: string[];
            /** Changes Text */
            changes_text: string[];
        } & {
            [key: string]: any;
        };
        /** Printing */
        Printing: {
            /** Map */
            map: string;
            /**
             * Format
             * @default pdf
             * @enum {string}
             */
            format?: "svg" | "png" | "pdf";
            /**
             * Sheet
             * @default host
             * @enum {string}
             */
            sheet?: "host" | "player";
            /** Lang */
            lang?: ("en" | "ru") | null;
        };
        /** Question */
        Question: {
            /** Text */
            text: string;
            /**
             * Choices
             * @description Each one's words.
             */
            choices: {
                [key: string]: string;
            };
        };
        /** Reaction */
        Reaction: {
            /** Name */
            name: string;
            /** Sign */
            sign: string;
            /** Title */
            title: string;
        };
        /**
         * Reading
         * @description An order as it was understood.
         */
        Reading: {
            /** Accepted */
            accepted: {
                [key: string]: any;
            }[];
            /** Text */
            text: string;
            /** Append */
            append?: boolean;
            /** Stops */
            stops?: {
                [key: string]: boolean;
            };
            /** Cancel */
            cancel?: boolean;
            /** Resign */
            resign?: boolean;
            /** Explore */
            explore?: number;
            /**
             * Left Out
             * @description The talk around the order.
             */
            left_out?: string[];
        };
        /** Refusal */
        Refusal: {
            /** Detail */
            detail: string;
            /** Code */
            code: string;
            /**
             * Faults
             * @description Of a map.
             */
            faults?: components["schemas"]["Fault"][];
            /**
             * Start
             * @description With `end`, the characters of an order's text that were not understood.
             */
            start?: number;
            /** End */
            end?: number;
            /**
             * Suggestion
             * @description The order as it was probably meant.
             */
            suggestion?: string;
        };
        /** Rematch */
        Rematch: {
            /** Token */
            token: string;
            /** Id */
            id: string;
        };
        /** Repeat */
        Repeat: {
            /** Compass */
            compass: string;
            /** X */
            x: number;
            /** Y */
            y: number;
            /** Cell */
            cell: [
                number,
                number
            ];
            /** Clash */
            clash: [
                number,
                number
            ][];
        };
        /** Replacement */
        Replacement: {
            /**
             * Key
             * @description Random. Keep it until the answer.
             */
            key: string;
        };
        /** Report */
        Report: {
            /** Player */
            player: string;
            /** Round */
            round: number;
            /** Step */
            step: {
                [key: string]: any;
            } | {
                [key: string]: any;
            }[] | null;
            /** Mover */
            mover?: string;
            /** Briefing */
            briefing?: {
                [key: string]: any;
            };
            /** Kit */
            kit?: {
                [key: string]: boolean | number;
            };
            /** Events */
            events: components["schemas"]["Event"][];
            /** Text */
            text: string;
            /** @description Only for whoever may see the labyrinth. */
            death?: components["schemas"]["Death"];
        } & {
            [key: string]: any;
        };
        /** Reports */
        Reports: {
            /** Reports */
            reports: components["schemas"]["SeatReport"][];
            /** More */
            more: boolean;
        };
        /** Result */
        Result: {
            /** Name */
            name: string;
            /** Bot */
            bot: string | null;
            /** Place */
            place: number | null;
            /** Outcome */
            outcome: string;
            /** Reason */
            reason: string | null;
            /** Moves */
            moves: number;
            /** Treasures */
            treasures?: number;
        } & {
            [key: string]: any;
        };
        /** Review */
        Review: {
            /** Verdict */
            verdict: string;
            /** Moments */
            moments: components["schemas"]["Moment"][];
        };
        /** Revision */
        Revision: {
            /** Revision */
            revision: number;
        };
        /** RoomCode */
        RoomCode: {
            /** Code */
            code: string;
        };
        /** RoomEvent */
        RoomEvent: {
            /** Seq */
            seq: number;
            /** Type */
            type: string;
            /** At */
            at: number;
            /** Text */
            text: string;
        };
        /** RoomGame */
        RoomGame: {
            /**
             * Id
             * @description Null until the countdown ends. A member's key is their token in it.
             */
            id: string | null;
            /** Game */
            game: string;
            /** Preset */
            preset: string | null;
            /** Starts At */
            starts_at: number;
            /** Ends At */
            ends_at: number | null;
            /** Round */
            round: number | null;
            /**
             * Deadline At
             * @description The round's.
             */
            deadline_at: number | null;
            /**
             * Replay
             * @description Once it is over: the route of the true map and everybody's tracks, which needs no token.
             */
            replay: string | null;
        };
        /**
         * RoomMember
         * @description `place` and `points` are of the series.
         */
        RoomMember: {
            /** Place */
            place: number;
            /** Name */
            name: string;
            /** Points */
            points: number;
            /** Number */
            number: number;
            /**
             * Earned
             * @description In the latest game, once it is over.
             */
            earned: number | null;
            /**
             * State
             * @description `ready`, `watching`, `walking`, `thinking`, `waiting`, `asleep`; or the game's outcome.
             */
            state: string;
            /** Text */
            text: string;
            /**
             * Steps
             * @description In a race: how many the member has tried.
             */
            steps?: number;
            /**
             * Score
             * @description In a game that counts points of its own in public.
             */
            score?: number;
            /** Moves */
            moves?: number;
            /** Game Place */
            game_place?: number | null;
        };
        /** RoomSettings */
        RoomSettings: {
            /** Game */
            game: string;
            /** Preset */
            preset: string | null;
            /** Surface */
            surface: string | null;
            /** Options */
            options: {
                [key: string]: boolean | number | string;
            };
            /** Time Limit S */
            time_limit_s: number | null;
            /** Round Deadline S */
            round_deadline_s: number | null;
        };
        /** RoomView */
        RoomView: {
            /** Id */
            id: string;
            /** Title */
            title: string;
            /** Code */
            code: string | null;
            /** Locked */
            locked: boolean;
            /**
             * Status
             * @description `lobby`, `countdown`, `playing`, `results` or `podium`.
             */
            status: string;
            /** Situation Text */
            situation_text: string;
            /**
             * Now
             * @description The server's time, to count down by.
             */
            now: number;
            /**
             * Played
             * @description The finished games of the series.
             */
            played: number;
            settings: components["schemas"]["RoomSettings"] | null;
            game: components["schemas"]["RoomGame"] | null;
            /**
             * Members
             * @description The best of the series first.
             */
            members: components["schemas"]["RoomMember"][];
            /** Podium */
            podium: components["schemas"]["Placed"][];
            /** Events */
            events: components["schemas"]["RoomEvent"][];
            you: components["schemas"]["OwnMember"] | null;
            /** Host */
            host: boolean;
        };
        /** Route */
        Route: {
            /** Revision */
            revision: number;
            /** Path */
            path: [
                number,
                number
            ][];
            /** Text */
            text: string | null;
            /** Appends */
            appends: boolean;
            /** Risky */
            risky: boolean;
            /** Dangers */
            dangers: string[];
            /** Unexplored */
            unexplored: boolean;
            /** Untried */
            untried: boolean;
        };
        /** RouteCow */
        RouteCow: {
            /** Key */
            key?: string | null;
            /**
             * Type
             * @constant
             */
            type: "cow";
            /** Text */
            text: string;
        };
        /** RuleBook */
        RuleBook: {
            /** Html */
            html: string;
        };
        /**
         * Same
         * @description The cell at `x`, `y` is also at `to_x`, `to_y`, turned there as `compass` says.
         */
        Same: {
            /** Scrap */
            scrap: number;
            /** X */
            x: number;
            /** Y */
            y: number;
            /** To X */
            to_x: number;
            /** To Y */
            to_y: number;
            /**
             * Compass
             * @default NE
             * @enum {string}
             */
            compass?: "NE" | "ES" | "SW" | "WN" | "NW" | "EN" | "SE" | "WS";
        };
        /** Scrap */
        Scrap: {
            /** Number */
            number: number;
            /** Began */
            began: string;
            /** Rounds */
            rounds: [
                number,
                number
            ];
            /** Cells */
            cells: components["schemas"]["NotebookCell"][];
        };
        /** Seam */
        Seam: {
            one: components["schemas"]["Stretch"];
            other: components["schemas"]["Stretch"];
            /** Twist */
            twist: string;
        };
        /** SeatReport */
        SeatReport: {
            /** Player */
            player: string;
            /** Round */
            round: number;
            /** Step */
            step: {
                [key: string]: any;
            } | {
                [key: string]: any;
            }[] | null;
            /** Mover */
            mover?: string;
            /** Briefing */
            briefing?: {
                [key: string]: any;
            };
            /** Kit */
            kit?: {
                [key: string]: boolean | number;
            };
            /** Events */
            events: components["schemas"]["Event"][];
            /** Text */
            text: string;
            /** @description Only for whoever may see the labyrinth. */
            death?: components["schemas"]["Death"];
            /** Seq */
            seq: number;
        } & {
            [key: string]: any;
        };
        /** SeatView */
        SeatView: {
            /** Name */
            name: string;
            /** Seat */
            seat: number;
            /**
             * Seq
             * @description The number of the seat's last report.
             */
            seq: number;
            /** Left */
            left: boolean;
            /** Reason */
            reason: string | null;
            /** My Turn */
            my_turn: boolean;
            /** Deadline At */
            deadline_at: number | null;
            /**
             * Labyrinth
             * @description The one that the seat walks.
             */
            labyrinth: number;
            /** Stops */
            stops?: {
                [key: string]: boolean;
            };
            /** Program */
            program?: {
                [key: string]: any;
            }[];
            /** Program Length */
            program_length?: number;
            /** Program Text */
            program_text?: string;
            /** On Board */
            on_board?: boolean;
            /** Asleep */
            asleep?: boolean;
            /** Pilot */
            pilot?: string | null;
            /** Explore */
            explore?: number;
            /** Points */
            points?: number;
            /** Outcome */
            outcome?: string | null;
            /** Shields */
            shields?: number;
            result?: components["schemas"]["Result"] | null;
        } & {
            [key: string]: any;
        };
        /** SetOption */
        SetOption: {
            /** Key */
            key?: string | null;
            /**
             * Type
             * @constant
             */
            type: "set";
            /** Option */
            option: string;
            /** Value */
            value: boolean | number | string;
        };
        /** SetPace */
        SetPace: {
            /** Start Players */
            start_players?: number | null;
            /** Start After S */
            start_after_s?: number | null;
            /** Round Deadline S */
            round_deadline_s?: number | null;
            /** Burst Rounds */
            burst_rounds?: number | null;
            /** Sleep After */
            sleep_after?: number | null;
            /** Key */
            key?: string | null;
            /**
             * Type
             * @constant
             */
            type: "pace";
        };
        /** SiteFacts */
        SiteFacts: {
            /** Address */
            address: string | null;
            /** Telegram Bot */
            telegram_bot: string | null;
        };
        /** SleepOrRemove */
        SleepOrRemove: {
            /** Key */
            key?: string | null;
            /**
             * Type
             * @enum {string}
             */
            type: "sleep" | "remove";
            /** Name */
            name: string;
        };
        /** StartOrEnd */
        StartOrEnd: {
            /** Key */
            key?: string | null;
            /**
             * Type
             * @enum {string}
             */
            type: "start" | "end";
        };
        /** State */
        State: {
            /** State */
            state: {
                [key: string]: any;
            };
        };
        /** Stretch */
        Stretch: {
            /** Side */
            side: string;
            /** Cells */
            cells: string[];
        };
        /**
         * Surface
         * @enum {string}
         */
        Surface: "plane" | "cylinder" | "moebius" | "torus" | "klein" | "projective" | "pillow" | "triangle";
        /**
         * TalkMode
         * @enum {string}
         */
        TalkMode: "open" | "reactions" | "off";
        /** TalkRules */
        TalkRules: {
            /**
             * Mode
             * @description `open`, `reactions` or `off`.
             */
            mode: string;
            /** Last Seq */
            last_seq: number;
            /** May Write */
            may_write: boolean;
            /**
             * Note Text
             * @description Why the reader may not write, or empty.
             */
            note_text: string;
            /** Max Length */
            max_length: number;
            /**
             * Reactions
             * @description Those that the reader may send.
             */
            reactions: components["schemas"]["Reaction"][];
            /**
             * Muted
             * @description Seats. Only the organiser is told.
             */
            muted: number[];
        };
        /** Terms */
        Terms: {
            /** Name */
            name: string;
            /** Largest */
            largest: number[] | null;
            /** Extra Lives */
            extra_lives: number[];
            /** Run Deadline S */
            run_deadline_s: number;
        };
        /** Tied */
        Tied: {
            /** Refused */
            refused: components["schemas"]["Untied"][];
        };
        /** Token */
        Token: {
            /** Token */
            token: string;
        };
        /** Traits */
        Traits: {
            /** Games */
            games: {
                [key: string]: components["schemas"]["GameTraits"];
            };
        };
        /** Untied */
        Untied: {
            /** Id */
            id: string;
            /** Code */
            code: string;
            /** Detail */
            detail: string;
        };
        /** Untried */
        Untried: {
            /** Revision */
            revision: number;
            /** Path */
            path: [
                number,
                number
            ][];
            /** Text */
            text: string;
            /** Seq */
            seq: number;
        };
        /** Verdict */
        Verdict: {
            draft: components["schemas"]["Draft"];
            /** Text */
            text: string;
            /** Playable */
            playable: boolean;
            /** Fits */
            fits: boolean;
            /** Faults */
            faults: components["schemas"]["Fault"][];
            /** Wanted */
            wanted: {
                [key: string]: number;
            };
            best_way: components["schemas"]["Way"] | null;
        } & {
            [key: string]: any;
        };
        /** Walker */
        Walker: {
            /** Name */
            name: string;
            /** Seat */
            seat: number;
            /** Track */
            track: number;
        };
        /** Way */
        Way: {
            /** Cells */
            cells: string[];
            /** Lives */
            lives: number;
            /** Moves */
            moves: number;
        };
        /** Wish */
        Wish: {
            /** Game */
            game: string;
            /** Preset */
            preset?: string | null;
            surface?: components["schemas"]["Surface"] | null;
        };
        /** Yardsticks */
        Yardsticks: {
            /** Par */
            par?: number | null;
            /** Best Way */
            best_way?: number | null;
            /** Shortest Way */
            shortest_way?: number | null;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type AddBot = components['schemas']['AddBot'];
export type Announce = components['schemas']['Announce'];
export type Booklet = components['schemas']['Booklet'];
export type ChatLink = components['schemas']['ChatLink'];
export type Choice = components['schemas']['Choice'];
export type Choices = components['schemas']['Choices'];
export type Collage = components['schemas']['Collage'];
export type Daily = components['schemas']['Daily'];
export type Day = components['schemas']['Day'];
export type DayResult = components['schemas']['DayResult'];
export type Days = components['schemas']['Days'];
export type Death = components['schemas']['Death'];
export type DeathReport = components['schemas']['DeathReport'];
export type Difficulty = components['schemas']['Difficulty'];
export type Done = components['schemas']['Done'];
export type Draft = components['schemas']['Draft'];
export type Drafted = components['schemas']['Drafted'];
export type Drawing = components['schemas']['Drawing'];
export type Drawn = components['schemas']['Drawn'];
export type Edit = components['schemas']['Edit'];
export type Entries = components['schemas']['Entries'];
export type Event = components['schemas']['Event'];
export type Fault = components['schemas']['Fault'];
export type File = components['schemas']['File'];
export type Fit = components['schemas']['Fit'];
export type FormerKey = components['schemas']['FormerKey'];
export type Frame = components['schemas']['Frame'];
export type Frames = components['schemas']['Frames'];
export type Friend = components['schemas']['Friend'];
export type Friends = components['schemas']['Friends'];
export type GameChoices = components['schemas']['GameChoices'];
export type GameTraits = components['schemas']['GameTraits'];
export type GameView = components['schemas']['GameView'];
export type Glimpse = components['schemas']['Glimpse'];
export type HeldToken = components['schemas']['HeldToken'];
export type HeldTokens = components['schemas']['HeldTokens'];
export type Here = components['schemas']['Here'];
export type Hint = components['schemas']['Hint'];
export type Hints = components['schemas']['Hints'];
export type Joined = components['schemas']['Joined'];
export type Judgement = components['schemas']['Judgement'];
export type KeptLink = components['schemas']['KeptLink'];
export type Labyrinth = components['schemas']['Labyrinth'];
export type LabyrinthView = components['schemas']['LabyrinthView'];
export type Ladder = components['schemas']['Ladder'];
export type Layer = components['schemas']['Layer'];
export type Level = components['schemas']['Level'];
export type Line = components['schemas']['Line'];
export type Link = components['schemas']['Link'];
export type Listing = components['schemas']['Listing'];
export type Listings = components['schemas']['Listings'];
export type Lock = components['schemas']['Lock'];
export type Locked = components['schemas']['Locked'];
export type LonePlayer = components['schemas']['LonePlayer'];
export type Made = components['schemas']['Made'];
export type Mark = components['schemas']['Mark'];
export type Me = components['schemas']['Me'];
export type Member = components['schemas']['Member'];
export type MemberName = components['schemas']['MemberName'];
export type Merge = components['schemas']['Merge'];
export type Message = components['schemas']['Message'];
export type Messages = components['schemas']['Messages'];
export type Moment = components['schemas']['Moment'];
export type NewGame = components['schemas']['NewGame'];
export type NewMessage = components['schemas']['NewMessage'];
export type NewName = components['schemas']['NewName'];
export type NewOrder = components['schemas']['NewOrder'];
export type NewPerson = components['schemas']['NewPerson'];
export type NewRoom = components['schemas']['NewRoom'];
export type NewRules = components['schemas']['NewRules'];
export type Newcomer = components['schemas']['Newcomer'];
export type NextGame = components['schemas']['NextGame'];
export type Notebook = components['schemas']['Notebook'];
export type NotebookCell = components['schemas']['NotebookCell'];
export type Notice = components['schemas']['Notice'];
export type Notices = components['schemas']['Notices'];
export type OptionLimits = components['schemas']['OptionLimits'];
export type OrderForPlayer = components['schemas']['OrderForPlayer'];
export type OrderToRead = components['schemas']['OrderToRead'];
export type Overview = components['schemas']['Overview'];
export type OwnGame = components['schemas']['OwnGame'];
export type OwnGames = components['schemas']['OwnGames'];
export type OwnMember = components['schemas']['OwnMember'];
export type OwnResult = components['schemas']['OwnResult'];
export type OwnResults = components['schemas']['OwnResults'];
export type OwnRoom = components['schemas']['OwnRoom'];
export type OwnTokens = components['schemas']['OwnTokens'];
export type Pace = components['schemas']['Pace'];
export type PadKey = components['schemas']['PadKey'];
export type Path = components['schemas']['Path'];
export type Pause = components['schemas']['Pause'];
export type Pilot = components['schemas']['Pilot'];
export type Placed = components['schemas']['Placed'];
export type PlayRounds = components['schemas']['PlayRounds'];
export type PlayedLevel = components['schemas']['PlayedLevel'];
export type Player = components['schemas']['Player'];
export type PlayerView = components['schemas']['PlayerView'];
export type Preset = components['schemas']['Preset'];
export type Printing = components['schemas']['Printing'];
export type Question = components['schemas']['Question'];
export type Reaction = components['schemas']['Reaction'];
export type Reading = components['schemas']['Reading'];
export type Refusal = components['schemas']['Refusal'];
export type Rematch = components['schemas']['Rematch'];
export type Repeat = components['schemas']['Repeat'];
export type Replacement = components['schemas']['Replacement'];
export type Report = components['schemas']['Report'];
export type Reports = components['schemas']['Reports'];
export type Result = components['schemas']['Result'];
export type Review = components['schemas']['Review'];
export type Revision = components['schemas']['Revision'];
export type RoomCode = components['schemas']['RoomCode'];
export type RoomEvent = components['schemas']['RoomEvent'];
export type RoomGame = components['schemas']['RoomGame'];
export type RoomMember = components['schemas']['RoomMember'];
export type RoomSettings = components['schemas']['RoomSettings'];
export type RoomView = components['schemas']['RoomView'];
export type Route = components['schemas']['Route'];
export type RouteCow = components['schemas']['RouteCow'];
export type RuleBook = components['schemas']['RuleBook'];
export type Same = components['schemas']['Same'];
export type Scrap = components['schemas']['Scrap'];
export type Seam = components['schemas']['Seam'];
export type SeatReport = components['schemas']['SeatReport'];
export type SeatView = components['schemas']['SeatView'];
export type SetOption = components['schemas']['SetOption'];
export type SetPace = components['schemas']['SetPace'];
export type SiteFacts = components['schemas']['SiteFacts'];
export type SleepOrRemove = components['schemas']['SleepOrRemove'];
export type StartOrEnd = components['schemas']['StartOrEnd'];
export type State = components['schemas']['State'];
export type Stretch = components['schemas']['Stretch'];
export type Surface = components['schemas']['Surface'];
export type TalkMode = components['schemas']['TalkMode'];
export type TalkRules = components['schemas']['TalkRules'];
export type Terms = components['schemas']['Terms'];
export type Tied = components['schemas']['Tied'];
export type Token = components['schemas']['Token'];
export type Traits = components['schemas']['Traits'];
export type Untied = components['schemas']['Untied'];
export type Untried = components['schemas']['Untried'];
export type Verdict = components['schemas']['Verdict'];
export type Walker = components['schemas']['Walker'];
export type Way = components['schemas']['Way'];
export type Wish = components['schemas']['Wish'];
export type Yardsticks = components['schemas']['Yardsticks'];
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
