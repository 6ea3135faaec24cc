# The C data of the searches. A card is 4 * rank + suit, with ranks counted from the one that
# foundations start from and suits in the order C, D, H, S. A set of cards is one bit for each.

from libc.stdint cimport int32_t, uint8_t, uint32_t, uint64_t

ctypedef void Void
ctypedef int Int
ctypedef bint Flag
ctypedef uint64_t Cards
ctypedef uint64_t Word
ctypedef double Seconds
ctypedef size_t Bytes

cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    static int lowest_bit(unsigned __int64 x) { unsigned long i; _BitScanForward64(&i, x); return i; }
    #else
    #define lowest_bit __builtin_ctzll
    #endif
    #define ONE 1ULL
    #define CLUBS 0x1111111111111ULL
    #define EACH_BYTE 0x0101010101010101ULL
    #define HASH_FACTOR 0x9E3779B97F4A7C15ULL
    """
    int lowest_bit(Word bits) noexcept nogil
    const Word ONE, CLUBS, EACH_BYTE, HASH_FACTOR

cdef enum:
    DECK = 52
    KING = 12
    MAX_COLUMNS = 10
    MAX_CELLS = 8
    MAX_MOVES = 160
    # What a card can lie on, besides another card.
    FLOOR = 52
    CELL = 53
    HOME = 54
    NOWHERE = 55
    # `under` and `heights`, which identify a position, fill this many words.
    KEY_WORDS = 7
    BUCKETS = 64 * 64
    # A beam narrows no further than this.
    NARROW_BEAM = 600
    CROWD_BITS = 18
    CROWD_LIMIT = 24
    CROWDS = 1 << CROWD_BITS
    NONE = -1
    # No proof is tried of a longer line.
    LONGEST_PROOF = 127
    # The bound counts no more moves than this for deadlocks, since each multiplies its cost.
    MOST_DEADLOCKS = 7
    DEADLOCK_BITS = 14
    DEADLOCK_SLOTS = 1 << DEADLOCK_BITS
    FIRST_REFUTATIONS = 1024

cdef enum Outcome:
    WON
    EXHAUSTED
    STOPPED
    SEARCHING

cdef struct Rules:
    int columns
    int cells
    bint alternating
    bint kings_only
    # Whether part of a run may go to a cell or an empty column. The games allow it, but it is
    # half of all moves and seldom helps, so the quickest searches play without.
    bint splits
    # Whether positions are kept tidy: see `tidying.py`.
    bint tidy
    # The cards on which each card may be laid.
    Cards parents[DECK]
    # The longest run that moves, by free cells and spare columns.
    uint8_t run_limit[MAX_CELLS + 1][MAX_COLUMNS + 1]

cdef struct Position:
    # What each card lies on: the whole position, whatever the order of columns and cells.
    uint8_t under[DECK]
    uint8_t heights[4]
    Cards exposed
    Cards in_cells
    # The cards that go home by themselves once they are uncovered.
    Cards safe
    uint8_t top[MAX_COLUMNS]
    uint8_t size[MAX_COLUMNS]
    # How many of a column's cards have not moved since the search began.
    uint8_t kept[MAX_COLUMNS]
    uint8_t free_cells
    uint8_t empty_columns
    # For the evaluation: by how many ranks in all the columns' first cards fall short of Kings.
    uint8_t floor_ranks
    int32_t moves

cdef struct Move:
    # The card that leads the run.
    uint8_t card
    uint8_t count
    # A column's number, CELL or HOME.
    uint8_t source
    uint8_t target

# What a position offers a card that moves. It is worked out once for all its columns.
cdef struct Openings:
    # The cards that the foundations take next, those that a column's last card takes, and those
    # that an empty column takes.
    Cards to_home
    Cards to_card
    Cards to_empty
    # The longest runs that move there, and the first empty column.
    int onto_card
    int into_empty
    int empty
    bint has_cell
    bint splits

# In the order of `freecell_solver.weights.Weights`, which explains them.
cdef struct Weights:
    int move, card, blocker, suit_blocker, parent_blocker, king_blocker, blocker_rank
    int buried_low, buried_lower, follower, follower_low, gap, floor_rank
    int cell, last_cell, column, last_column, no_room, little_room
    int cover, spread, cell_fits, top_fits, crowd
    int stuck, stranded, stuck_fits, next_fits, cell_wait

# Among the cards that a column has kept.
cdef struct Prospect:
    # Those that lead a run and lie above a card that must go home before them.
    Cards stuck
    # The stuck card that leads the column's last run, if one does.
    Cards next_out
    # Those that are covered, but not by a card that goes on them.
    Cards vacant

# The weights, worked out for the columns that one search starts from.
cdef struct Evaluator:
    Weights weights
    # By column, cards kept and cards built on those.
    int column_cost[MAX_COLUMNS][DECK + 1][16]
    int room_cost[MAX_CELLS + 1][MAX_COLUMNS + 1]
    # By column and cards kept.
    Prospect prospects[MAX_COLUMNS][DECK + 1]
    # Where each card began. Rows count from 1.
    uint8_t column[DECK + 4]
    uint8_t row[DECK + 4]

# What a position's columns and foundations cost, from which most moves' costs follow quickly.
cdef struct Appraisal:
    int cost
    # By column, what each further card costs for covering those that the foundations take next.
    int cover[MAX_COLUMNS]
    # By column, the row of the last of those, or 0.
    uint8_t wanted_row[MAX_COLUMNS]

cdef struct Node:
    Position position
    int32_t parent
    Move move

cdef struct Slot:
    uint32_t hash
    # The node's index plus one; zero in an empty slot.
    int32_t node

cdef struct Visited:
    Node* nodes
    int count
    int capacity
    Slot* slots
    int slot_count

cdef struct Candidate:
    int32_t parent
    Move move
    int32_t next

cdef struct Frontier:
    Candidate* candidates
    int used
    int capacity
    int spare
    # A bit for each bucket in use, and a bit for each word of those that is not zero.
    Word filled[64]
    Word filled_words
    int32_t first[BUCKETS]

cdef struct Crowds:
    # How many bits of a hash choose the count.
    int bits
    uint8_t counts[CROWDS]

cdef struct Search:
    Rules rules
    Position start
    Evaluator evaluator
    Visited visited
    Frontier frontier
    Crowds crowds
    # The first nodes hold positions to stay out of; the start comes after them.
    int avoided
    int start_cost
    int limit
    # The most moves that a beam's win may take, and NONE in any other search.
    int longest
    Seconds deadline

# What the bound knows of the cards that a column has kept: see `bound.py`.
cdef struct Stack:
    # The cards of the runs that are not stuck.
    Cards resting
    # A card of each stuck run whose one move might be to send that card home.
    Cards excused
    int stuck_runs

# The easier game that the bound plays.
cdef struct Relaxed:
    Cards resting
    Cards excused
    uint8_t heights[4]
    # What it takes to win: filled in only where it is remembered.
    int32_t moves

cdef struct Bound:
    bint alternating
    # By column and cards kept.
    Stack stacks[MAX_COLUMNS][DECK + 1]
    # For each card, where the search began: the cards above it, and those of its run.
    Cards above[DECK]
    Cards run[DECK]
    Relaxed remembered[DEADLOCK_SLOTS]

# A position that has no win within `moves`. It fills one cache line.
cdef struct Refutation:
    Word key[KEY_WORDS]
    Word moves

cdef struct Refutations:
    Refutation* slots
    Word size
    Word capacity
    Word stored

cdef struct Proof:
    Rules rules
    Position start
    Bound bound
    Refutations refutations
    # The win that was found, and its length.
    Move line[LONGEST_PROOF]
    int length
    Word positions
    Word limit
    Seconds deadline

ctypedef uint8_t* ByteRef
ctypedef Rules* RulesRef
ctypedef Position* PositionRef
ctypedef Move* MoveRef
ctypedef Move MoveList[MAX_MOVES]
ctypedef int CardList[DECK + 1]
ctypedef int CellList[MAX_CELLS]
ctypedef Weights* WeightsRef
ctypedef Prospect* ProspectRef
ctypedef Evaluator* EvaluatorRef
ctypedef Appraisal* AppraisalRef
ctypedef Node* NodeRef
ctypedef Slot* SlotRef
ctypedef Visited* VisitedRef
ctypedef Candidate* CandidateRef
ctypedef Frontier* FrontierRef
ctypedef Crowds* CrowdsRef
ctypedef Search* SearchRef
ctypedef int SuitList[4]
ctypedef Stack* StackRef
ctypedef Relaxed* RelaxedRef
ctypedef Bound* BoundRef
ctypedef Refutation* RefutationRef
ctypedef Refutations* RefutationsRef
ctypedef Proof* ProofRef
