package lessons

import (
	"slices"
	"testing"

	"precept/board"
	"precept/internal/teach/coach"
	"precept/search"
)

// try is a legal move in an exercise's position, with the questions that goals ask of it.
type try struct {
	board.Move
	before, after *board.Position
	us, them      board.Color
}

func tryOf(p *board.Position, move board.Move) try {
	return try{move, p, new(p.Play(move)), p.Turn(), p.Turn().Other()}
}

func (t try) is(kind board.PieceType) bool               { return t.before.PieceAt(t.From()).Type() == kind }
func (t try) takes(kind board.PieceType) bool            { return t.before.Captured(t.Move) == kind }
func (t try) captures() bool                             { return !t.takes(board.NoPieceType) }
func (t try) safe() bool                                 { return t.before.ExchangeAtLeast(t.Move, 0) }
func (t try) ends(by board.Ending) bool                  { return t.after.Outcome().Ending == by }
func (t try) ours(kind board.PieceType) board.Bitboard   { return t.after.Pieces(t.us, kind) }
func (t try) theirs(kind board.PieceType) board.Bitboard { return t.after.Pieces(t.them, kind) }

// reach returns the squares that the moved piece attacks.
func (t try) reach() board.Bitboard {
	return board.Attacks(t.after.PieceAt(t.To()), t.To(), t.after.Occupied())
}

func (t try) bishopReach() board.Bitboard {
	return board.BishopAttacks(t.ours(board.Bishop).First(), t.after.Occupied()) &^ t.after.ByColor(t.us)
}

func (t try) develops() bool {
	return (t.is(board.Knight) || t.is(board.Bishop)) && t.From().Relative(t.us).Rank() == 0 && t.safe()
}

func (t try) onOpenFile() bool {
	return board.FileSquares(t.To().File())&t.after.ByType(board.Pawn) == 0
}

// mates reports whether the move forces mate within so many moves, itself included.
func (t try) mates(moves int) bool {
	if moves == 1 || !t.after.HasLegalMove() {
		return t.ends(board.Checkmate)
	}
	return !slices.ContainsFunc(t.after.LegalMoves(), func(reply board.Move) bool {
		next := t.after.Play(reply)
		return !slices.ContainsFunc(next.LegalMoves(), func(m board.Move) bool { return tryOf(&next, m).mates(moves - 1) })
	})
}

// leaves reports whether the move is a capture after which every pawn that takes back leaves pawns as described.
func (t try) leaves(described func(pawns board.Bitboard, taker board.Square) bool) bool {
	takers := t.after.AttackersOf(t.To(), t.after.Occupied()) & t.theirs(board.Pawn)
	return t.captures() && takers != 0 && !slices.ContainsFunc(takers.Squares(), func(from board.Square) bool {
		return !described(t.theirs(board.Pawn)&^from.Bitboard(), t.To())
	})
}

// ahead returns the squares in front of one on its own file and the two beside it.
func ahead(side board.Color, square board.Square) (span board.Bitboard) {
	for row := (square.Bitboard() | square.Bitboard().Beside()).Ahead(side); row != 0; row = row.Ahead(side) {
		span |= row
	}
	return span
}

func (t try) isOutpost(square board.Square) bool {
	return square.Relative(t.us).Rank() >= 4 && board.PawnAttacks(t.them, square)&t.ours(board.Pawn) != 0 &&
		ahead(t.us, square)&^board.FileSquares(square.File())&t.theirs(board.Pawn) == 0
}

func squares(list ...board.Square) (set board.Bitboard) {
	for _, square := range list {
		set |= square.Bitboard()
	}
	return set
}

var (
	centre = squares(board.D4, board.E4, board.D5, board.E5)
	edge   = board.FileSquares(0) | board.FileSquares(7) | board.RankSquares(0) | board.RankSquares(7)
)

func mateInOne(t try) bool  { return t.mates(1) }
func mateInTwo(t try) bool  { return t.mates(2) }
func centrePawn(t try) bool { return t.is(board.Pawn) && centre.Has(t.To()) }

// goals put the exercises' tasks in terms of the rules. An exercise with none asks for the best move.
var goals = map[string]func(t try) bool{
	"start":  func(t try) bool { return t.String() == "e2e4" },
	"pawn":   try.captures,
	"knight": try.captures,
	"bishop": try.captures,
	"rook":   try.captures,
	"queen":  try.captures,
	"king":   try.captures,

	"notation":   func(t try) bool { return t.before.SAN(t.Move) == "Nbd2" },
	"check":      func(t try) bool { return t.before.InCheck() && t.safe() },
	"checkmate":  mateInOne,
	"castling":   func(t try) bool { return t.IsCastle() && t.before.CastlingRooks().Count() == 4 },
	"en-passant": func(t try) bool { return t.IsEnPassant() },
	"draw":       func(t try) bool { return t.after.Outcome().Result == board.Draw },
	"stalemate":  mateInOne,
	"repetition": func(t try) bool { return t.after.Key() == new(board.Start()).Key() },

	"fifty-moves":           func(t try) bool { return t.ends(board.NotOver) },
	"insufficient-material": func(t try) bool { return t.after.Outcome().Result == board.Draw },
	"clock":                 func(t try) bool { return t.after.FlagFall(t.us).Result == board.Draw },
	"chess960":              func(t try) bool { return t.IsCastle() && t.after.King(t.us) == board.G1 },

	"trapped-piece": func(t try) bool {
		escapes := func(m board.Move) bool { return tryOf(t.after, m).is(board.Bishop) && t.after.ExchangeAtLeast(m, 0) }
		return t.is(board.Pawn) && t.reach()&t.theirs(board.Bishop) != 0 && !slices.ContainsFunc(t.after.LegalMoves(), escapes)
	},
	"mate-threat":    func(t try) bool { return !t.after.InCheck() && scene{Position: t.after}.threatensMate() },
	"back-rank":      mateInTwo,
	"misses-mate":    mateInOne,
	"fools-mate":     mateInOne,
	"scholars-mate":  mateInOne,
	"smothered-mate": mateInOne,
	"double-check":   mateInTwo,
	"zugzwang":       mateInTwo,
	"clearance":      mateInTwo,
	"sacrifice":      mateInTwo,

	"material":         func(t try) bool { return t.takes(board.Rook) },
	"piece-worth":      func(t try) bool { return t.is(board.Rook) && t.captures() && t.before.ExchangeAtLeast(t.Move, 100) },
	"bishop-pair":      func(t try) bool { return t.theirs(board.Bishop).Count() == 1 },
	"open-or-closed":   func(t try) bool { return (t.ours(board.Pawn)&centre).Ahead(t.us)&^t.theirs(board.Pawn) == 0 },
	"trade-when-ahead": func(t try) bool { return t.takes(board.Queen) },
	"centre-control":   func(t try) bool { return t.is(board.Pawn) && t.reach().Has(board.D5) && !centre.Has(t.To()) },
	"centre-pawn":      func(t try) bool { return (t.ours(board.Pawn) & centre).Several() },
	"space":            func(t try) bool { return centrePawn(t) && t.To().Rank() == 4 && !t.captures() },
	"development":      func(t try) bool { return t.develops() && t.From() == board.F1 },
	"early-queen":      func(t try) bool { return t.develops() && t.reach()&t.theirs(board.Queen) != 0 },
	"mobility":         func(t try) bool { return t.is(board.Pawn) && t.bishopReach().Count() == 5 },
	"restriction":      func(t try) bool { return t.is(board.Pawn) && t.reach() == squares(board.B4, board.D4) },
	"winnability": func(t try) bool {
		return !t.captures() && t.theirs(board.Pawn).Ahead(t.them).Beside()&t.ours(board.Pawn) == 0
	},
	"placement":        func(t try) bool { return t.From() == board.A1 && t.reach().Count() == 6 },
	"knight-on-rim":    func(t try) bool { return t.is(board.Knight) && t.reach().Count() == 8 && t.safe() },
	"outpost":          func(t try) bool { return t.is(board.Knight) && t.isOutpost(t.To()) },
	"outpost-in-reach": func(t try) bool { return t.is(board.Knight) && slices.ContainsFunc(t.reach().Squares(), t.isOutpost) },
	"sheltered-piece":  func(t try) bool { return t.is(board.Bishop) && t.ours(board.Pawn).Has(t.To().Ahead(t.us)) },
	"long-diagonal":    func(t try) bool { return t.is(board.Bishop) && (t.reach() & centre).Several() },
	"bad-bishop":       func(t try) bool { return t.is(board.Bishop) && t.takes(board.Bishop) },
	"rook-open-file":   func(t try) bool { return t.is(board.Rook) && t.onOpenFile() },
	"rook-on-seventh":  func(t try) bool { return t.is(board.Rook) && (t.reach() & t.theirs(board.Pawn)).Several() },
	"battery": func(t try) bool {
		return t.is(board.Rook) && t.onOpenFile() && (t.ours(board.Rook) & board.FileSquares(t.To().File())).Several()
	},
	"piece-and-pawns": func(t try) bool { return t.develops() && board.Between(t.From(), t.To()).Has(board.E3) },
	"coordination": func(t try) bool {
		return t.safe() && board.RookAttacks(t.ours(board.Rook).First(), t.after.Occupied())&t.ours(board.Rook) != 0
	},
	"tempo": func(t try) bool { return t.is(board.Knight) && t.reach()&t.after.ByColor(t.them) != 0 },
	"isolated-pawn": func(t try) bool {
		return t.leaves(func(pawns board.Bitboard, s board.Square) bool {
			return pawns&board.FileSquares(s.File()).Beside() == 0
		})
	},
	"doubled-pawn": func(t try) bool {
		return t.safe() && t.leaves(func(pawns board.Bitboard, s board.Square) bool { return pawns&board.FileSquares(s.File()) != 0 })
	},
	"backward-pawn":  func(t try) bool { return t.reach().Has(board.D6) },
	"pawn-chain":     func(t try) bool { return t.is(board.Pawn) && t.reach().Has(board.D4) },
	"pawn-formation": func(t try) bool { return t.is(board.Pawn) && t.To().Bitboard().Beside().Has(board.D4) && t.safe() },
	"pawn-majority": func(t try) bool {
		return t.is(board.Pawn) && board.FileSquares(t.To().File())&t.theirs(board.Pawn) == 0
	},
	"passed-pawn": func(t try) bool {
		guarded := board.PawnAttacks(t.them, t.To())&t.ours(board.Pawn) != 0
		return t.is(board.Pawn) && ahead(t.us, t.To())&t.theirs(board.Pawn) == 0 && guarded
	},
	"blockade": func(t try) bool { return t.To() == board.D4.Ahead(t.them) },
	"rook-behind-passer": func(t try) bool {
		return t.is(board.Rook) && ahead(t.us, t.To())&t.reach()&t.ours(board.Pawn) == squares(board.A5)
	},
	"king-shelter": func(t try) bool {
		return t.IsCastle() && (board.KingAttacks(t.after.King(t.us))&t.ours(board.Pawn)).Count() == 3
	},
	"open-lines-at-king": func(t try) bool { return board.FileSquares(7)&t.ours(board.Pawn) == 0 },
	"king-guard":         func(t try) bool { return !t.is(board.Pawn) && !t.is(board.King) && t.reach().Has(board.H2) && t.safe() },
	"king-attack": func(t try) bool {
		return (t.after.AttackersOf(board.H7, t.after.Occupied()) & t.after.ByColor(t.us)).Several()
	},
	"around-the-king": func(t try) bool { return t.is(board.Knight) && t.reach()&board.KingAttacks(t.after.King(t.them)) != 0 },
	"threat": func(t try) bool {
		return t.is(board.Pawn) && t.reach()&t.after.ByColor(t.them)&^t.theirs(board.Pawn) != 0
	},
	"pressure": func(t try) bool { return t.is(board.Knight) && t.reach().Has(board.D5) },

	"wing-pawn-opening":      centrePawn,
	"many-pawn-moves":        func(t try) bool { return t.develops() && t.is(board.Knight) && !edge.Has(t.To()) },
	"bishops-before-knights": func(t try) bool { return t.develops() && (t.reach() & centre).Several() },
	"piece-moved-twice":      func(t try) bool { return t.develops() && !edge.Has(t.To()) },
	"late-castling":          func(t try) bool { return t.IsCastle() },
	"shelter-moved": func(t try) bool {
		return t.is(board.Knight) && t.after.InCheck() && board.PawnAttacks(t.them, board.G7).Has(t.To())
	},
	"trades-pieces-behind": func(t try) bool { return t.is(board.Rook) && t.onOpenFile() && !t.after.AttackedBy(t.them).Has(t.To()) },
	"trades-pawns-ahead":   func(t try) bool { return t.ours(board.Pawn)&^t.after.AttackedBy(t.them) != 0 },
	"idle-king":            func(t try) bool { return t.is(board.King) && t.To().File() < t.From().File() },

	"opposite-castling":    func(t try) bool { return t.is(board.Pawn) && t.reach().Has(board.G6) },
	"isolated-queens-pawn": func(t try) bool { return t.is(board.Knight) && t.To() == board.D5 },
	"hanging-pawns":        func(t try) bool { return !t.is(board.Queen) && t.To() == board.D5 },
	"carlsbad":             func(t try) bool { return t.is(board.Pawn) && t.reach().Has(board.C6) },
	"locked-chain":         func(t try) bool { return t.is(board.Pawn) && t.reach().Has(board.D4) },
	"maroczy-bind":         func(t try) bool { return t.takes(board.Knight) },
	"central-hole":         func(t try) bool { return t.captures() && board.KnightAttacks(board.D5)&t.theirs(board.Knight) == 0 },
	"stonewall": func(t try) bool {
		return t.is(board.Knight) && (board.PawnAttacks(t.them, t.To())&t.ours(board.Pawn)&centre) != 0
	},
	"wing-majority": func(t try) bool {
		return t.is(board.Pawn) && board.FileSquares(t.To().File())&t.theirs(board.Pawn) == 0
	},
	"outside-passer": func(t try) bool { return t.is(board.King) && t.To().Distance(board.G6) < t.From().Distance(board.G6) },

	"mating-net": func(t try) bool {
		return board.KingAttacks(board.E8)&board.RankSquares(6)&^t.after.AttackedBy(t.us) == 0
	},
	"active-king": func(t try) bool { return t.is(board.King) && t.To().Distance(board.A6) < t.From().Distance(board.A6) },
	"drawish":     func(t try) bool { return t.To().Distance(board.H1) < t.From().Distance(board.H1) && t.To().Rank() < 2 },
	"lucena":      func(t try) bool { return t.is(board.Rook) && t.To().File() == t.From().File() && t.To().Rank() == 3 },
	"philidor":    func(t try) bool { return t.is(board.Rook) && t.To().Rank() == 0 },
}

// at returns the game after the first plies of the solution.
func (e *Exercise) at(plies int) *board.Game {
	game := board.NewGame(e.Position)
	for _, move := range e.Solution[:plies] {
		game.Play(move)
	}
	return game
}

func (e *Exercise) accepts(plies int, move board.Move) bool {
	return move == e.Solution[plies] || plies == 0 && slices.Contains(e.Also, move) || tryOf(e.at(plies).Position(), move).mates(1)
}

func answers(e *Exercise, plies int) (right, wrong []board.Move) {
	for _, move := range e.at(plies).Position().LegalMoves() {
		if e.accepts(plies, move) {
			right = append(right, move)
		} else {
			wrong = append(wrong, move)
		}
	}
	return right, wrong
}

func exercised() []Lesson {
	return slices.DeleteFunc(All(), func(l Lesson) bool { return l.Exercise == nil })
}

func TestAnExerciseAcceptsJustTheMovesThatDoItsTask(t *testing.T) {
	for id, goal := range goals {
		e := lesson(t, id).Exercise
		for _, move := range e.Position.LegalMoves() {
			if does, accepted := goal(tryOf(&e.Position, move)), e.accepts(0, move); does != accepted {
				t.Errorf("%s: %s does the task: %t; it is accepted: %t", id, e.Position.SAN(move), does, accepted)
			}
		}
	}
}

// The margins are wide, in points of expected score, so that they do not depend on the engine's taste.
func TestEveryAnswerIsSoundAndABestMoveIsClearlyBest(t *testing.T) {
	const mostLost, leastGained = 15, 10
	engine := sure(search.New())
	expected := func(game *board.Game, among ...board.Move) float64 {
		return coach.Expected(engine.Search(t.Context(), game, search.Limits{Nodes: 20_000, Moves: among}, nil).Lines[0].Score)
	}
	for _, l := range exercised() {
		for plies := 0; plies < len(l.Exercise.Solution); plies += 2 {
			game := l.Exercise.at(plies)
			right, wrong := answers(l.Exercise, plies)
			if len(wrong) == 0 {
				t.Fatalf("%s: no move is wrong", l.ID)
			}
			if tryOf(game.Position(), right[0]).mates(1) {
				continue // nothing is better
			}
			others := expected(game, wrong...)
			for _, move := range right {
				if gain := expected(game, move) - others; gain < -mostLost || (goals[l.ID] == nil || plies > 0) && gain < leastGained {
					t.Errorf("%s: %s is %+.0f against the best of the wrong moves", l.ID, game.Position().SAN(move), gain)
				}
			}
		}
	}
}

func TestEveryWrittenLessonEndsWithAnExerciseOfItsOwn(t *testing.T) {
	for _, l := range All() {
		if l.Diagram == nil {
			continue
		}
		e := l.Exercise
		if e.Task == "" || e.Text == "" || len(e.Solution)%2 == 0 || e.Position.Key() == l.Diagram.Position().Key() && l.ID != "start" {
			t.Errorf("%s has %+v", l.ID, e)
		}
	}
}
