package lessons

import (
	"slices"
	"strings"
	"testing"

	"precept/board"
	"precept/eval"
	"precept/internal/engine/term"
	"precept/internal/teach/coach"
	"precept/internal/teach/plans"
	"precept/search"
)

// scene is a lesson's diagram, with the questions that proofs ask of it.
type scene struct {
	Lesson
	*board.Position
	end *board.Game // after the lesson's line
}

func sceneOf(l Lesson) scene {
	end := l.Diagram.Clone()
	for _, move := range l.Line {
		end.Play(move)
	}
	return scene{l, l.Diagram.Position(), end}
}

func (s scene) allows(moves string) bool {
	return !slices.ContainsFunc(strings.Fields(moves), func(text string) bool {
		_, err := s.ParseMove(text)
		return err != nil
	})
}

// reaches reports whether the marks are just the squares of White's piece of that kind that fit,
// by their distance in files and ranks.
func (s scene) reaches(kind board.PieceType, count int, fits func(files, ranks int) bool) bool {
	from := s.Pieces(board.White, kind).First()
	return s.Marks.Count() == count && !slices.ContainsFunc(s.Marks.Squares(), func(to board.Square) bool {
		files, ranks := to.File()-from.File(), to.Rank()-from.Rank()
		return !fits(max(files, -files), max(ranks, -ranks))
	})
}

func (s scene) structure() string {
	found, _ := plans.Find(s.Position)
	return found.ID
}

func (s scene) endsBy(ending board.Ending) bool { return s.end.Outcome().Ending == ending }

func (s scene) lastMove() board.Move {
	return s.Lesson.Diagram.Moves()[len(s.Lesson.Diagram.Moves())-1]
}

// whiteMoved returns the kind of piece of each of White's moves, as letters.
func (s scene) whiteMoved() (letters string) {
	position := *s.Lesson.Diagram.Start()
	for _, move := range s.Lesson.Diagram.Moves() {
		if position.Turn() == board.White {
			letters += position.PieceAt(move.From()).String()
		}
		position = position.Play(move)
	}
	return letters
}

func (s scene) attackers(side board.Color, square board.Square) board.Bitboard {
	return s.AttackersOf(square, s.Occupied()) & s.ByColor(side)
}

// hits returns the black pieces that the piece on a square attacks, with some others lifted off.
func (s scene) hits(from board.Square, lifted board.Bitboard) board.Bitboard {
	return board.Attacks(s.PieceAt(from), from, s.Occupied()&^lifted) & s.ByColor(board.Black)
}

// linedUp reports whether the piece that has just moved attacks one black piece with another behind it.
func (s scene) linedUp(front, behind board.PieceType) bool {
	from, first, second := s.lastMove().To(), s.Pieces(board.Black, front), s.Pieces(board.Black, behind)
	return s.hits(from, 0)&(first|second) == first && s.hits(from, first)&second != 0
}

func (s scene) minorsAtHome(side board.Color) int {
	return ((s.Pieces(side, board.Knight) | s.Pieces(side, board.Bishop)) & board.RankSquares(0).Relative(side)).Count()
}

// passed returns the scene with the other side to move.
func (s scene) passed() scene {
	s.Position = new(s.Play(board.NullMove))
	return s
}

func (s scene) threatensMate() bool {
	p := s.passed().Position
	return slices.ContainsFunc(p.LegalMoves(), func(m board.Move) bool { return tryOf(p, m).mates(1) })
}

// mustLetGo reports whether every move leaves the pawn on a square unguarded.
func (s scene) mustLetGo(pawn board.Square) bool {
	return !slices.ContainsFunc(s.LegalMoves(), func(m board.Move) bool { return new(s.Play(m)).AttackedBy(s.Turn()).Has(pawn) })
}

func lead(p *board.Position) int { return p.MaterialLead(board.White) }

// gain returns the material that White wins in the lesson's line.
func (s scene) gain() int { return lead(s.end.Position()) - lead(s.Position) }

const white, black = board.White, board.Black

// proofs check by the rules alone that a diagram shows what its lesson says.
var proofs = map[string]func(s scene) bool{
	"start":  func(s scene) bool { return s.FEN() == board.StartFEN && s.Marks == s.ByType(board.King) },
	"pawn":   func(s scene) bool { return s.Marks.Count() == 3 && s.allows("e3 e4 exd3") },
	"knight": func(s scene) bool { return s.reaches(board.Knight, 8, func(f, r int) bool { return f*r == 2 }) },
	"bishop": func(s scene) bool {
		return s.reaches(board.Bishop, 9, func(f, r int) bool { return f == r }) && s.allows("Bxf6 Bc3") && !s.allows("Ba1")
	},
	"rook": func(s scene) bool {
		return s.reaches(board.Rook, 10, func(f, r int) bool { return f*r == 0 }) && s.allows("Rxd6 Rf4") && !s.allows("Rh4")
	},
	"queen": func(s scene) bool {
		return s.reaches(board.Queen, 27, func(f, r int) bool { return f == r || f*r == 0 })
	},
	"king": func(s scene) bool {
		return s.reaches(board.King, 5, func(f, r int) bool { return max(f, r) == 1 }) && s.Marks&board.FileSquares(4) == 0
	},

	"notation":  func(s scene) bool { return s.lastMove().String() == "g1f3" },
	"check":     func(s scene) bool { return s.InCheck() && s.allows("Kd2 Bxe8 Ne2") },
	"checkmate": func(s scene) bool { return s.endsBy(board.Checkmate) },
	"castling":  func(s scene) bool { return s.lastMove().IsCastle() && s.CastlingRooks() == 0 },
	"en-passant": func(s scene) bool {
		return s.Line[0].IsEnPassant() && s.Marks == s.EnPassant().Bitboard()
	},
	"promotion": func(s scene) bool { return s.lastMove().Promotion() == board.Queen },
	"draw": func(s scene) bool {
		return s.Pieces(white, board.Pawn).Ahead(white) == s.Pieces(black, board.Pawn) &&
			board.RankSquares(4)&^(s.AttackedBy(white)|s.Occupied()) == 0
	},
	"stalemate": func(s scene) bool {
		return s.endsBy(board.Stalemate) && s.Marks == board.KingAttacks(s.King(black))
	},
	"repetition":            func(s scene) bool { return s.endsBy(board.Repetition) && lead(s.Position) == -400 },
	"fifty-moves":           func(s scene) bool { return s.Outcome().Ending == board.NotOver && s.endsBy(board.FiftyMoves) },
	"insufficient-material": func(s scene) bool { return s.endsBy(board.InsufficientMaterial) },
	"clock": func(s scene) bool {
		return s.FlagFall(black).Result == board.WhiteWins && s.FlagFall(white).Result == board.Draw
	},
	"chess960": func(s scene) bool {
		return s.Chess960() && s.Line[0].IsCastle() && s.end.Position().King(white) == board.G1
	},

	"loose-piece": func(s scene) bool { return s.attackers(white, board.D4) != 0 && s.attackers(black, board.D4) == 0 },
	"cheaper-attacker": func(s scene) bool {
		return s.PieceAt(board.D5).Type() == board.Queen && s.attackers(black, board.D5).Count() == 2 &&
			s.attackers(white, board.D5) == s.ByType(board.Bishop)
	},
	"underguarded": func(s scene) bool {
		return s.attackers(white, board.D5).Count() == 2 && s.attackers(black, board.D5).Count() == 1
	},
	"fork":   func(s scene) bool { return s.Marks.Count() == 2 && s.hits(s.lastMove().To(), 0)&s.Marks == s.Marks },
	"pin":    func(s scene) bool { return s.linedUp(board.Queen, board.King) },
	"skewer": func(s scene) bool { return s.linedUp(board.King, board.Queen) },
	"discovered-attack": func(s scene) bool {
		return s.InCheck() && s.hits(board.D1, 0).Has(board.D4) && board.Between(board.D1, board.D4).Has(s.lastMove().From())
	},
	"overworked-piece": func(s scene) bool {
		queen := s.Pieces(black, board.Queen)
		return s.attackers(black, board.C6) == queen && s.attackers(black, board.G4) == queen && s.allows("Bxc6 Qxg4")
	},
	"trapped-piece": func(s scene) bool {
		return s.Marks == board.KnightAttacks(board.A2)|s.ByType(board.Knight) && s.Marks&^s.AttackedBy(white) == 0
	},
	"back-rank": func(s scene) bool {
		return s.endsBy(board.Checkmate) && s.Line[0].To().Rank() == 7 &&
			board.KingAttacks(s.King(black))&board.RankSquares(6)&^s.ByColor(black) == 0
	},
	"allows-mate": func(s scene) bool {
		return s.endsBy(board.Checkmate) && board.KnightAttacks(s.lastMove().From()).Has(board.H7)
	},
	"misses-mate": func(s scene) bool { return s.endsBy(board.Checkmate) && s.allows("Qxd5") },

	"interference": func(s scene) bool {
		return s.InCheck() && board.Between(board.D8, board.D2)&s.Occupied() == s.Checkers() && s.attackers(black, board.D2) == 0
	},
	"in-between-move": func(s scene) bool {
		return s.InCheck() && s.Line[1].To() == board.D2 && s.gain() == 300
	},
	"double-threat": func(s scene) bool {
		return s.threatensMate() && s.hits(s.lastMove().To(), 0).Has(board.A5) && s.attackers(black, board.A5) == 0
	},
	"mate-threat":     func(s scene) bool { return s.threatensMate() && s.gain() == 800 },
	"perpetual-check": func(s scene) bool { return s.endsBy(board.Repetition) && lead(s.Position) < -1000 },
	"deflection": func(s scene) bool {
		return s.attackers(black, board.D8) == s.Pieces(black, board.King) && len(s.LegalMoves()) == 1 && s.gain() == 600
	},
	"attraction": func(s scene) bool {
		return len(s.LegalMoves()) == 1 && board.KnightAttacks(board.F7)&s.Marks == squares(board.H8, board.D6) && s.gain() == 500
	},
	"clearance": func(s scene) bool { return s.InCheck() && s.Line[1].To() == s.lastMove().From() && s.gain() == 900 },
	"desperado": func(s scene) bool {
		return s.end.Position().ByType(board.Queen) == 0 && lead(s.end.Position())-lead(s.Lesson.Diagram.Start()) == 300
	},
	"sacrifice": func(s scene) bool { return lead(s.Position) == -200 && s.minorsAtHome(white) == 2 },

	"pawn-race": func(s scene) bool {
		return s.end.Position().Pieces(white, board.Queen) != 0 && s.end.Position().AttackedBy(white).Has(board.A1)
	},
	"zugzwang": func(s scene) bool { return s.mustLetGo(board.E5) && s.passed().mustLetGo(board.E4) },
	"key-squares": func(s scene) bool {
		twoAhead := s.Pieces(white, board.Pawn).Ahead(white).Ahead(white)
		return s.Marks == twoAhead|twoAhead.Beside() && s.Marks.Has(s.Line[0].To())
	},
	"breakthrough": func(s scene) bool {
		end := s.end.Position()
		return end.Pieces(white, board.Pawn) == board.A6.Bitboard() && ahead(white, board.A6)&end.ByColor(black) == 0
	},
	"lost-ending": func(s scene) bool {
		return s.ByType(board.Rook) == 0 && s.King(white).Rank()-s.Pieces(white, board.Pawn).First().Rank() == 2
	},
	"lucena": func(s scene) bool {
		end := s.end.Position()
		return board.Between(end.King(white), end.Pieces(black, board.Rook).First())&end.Occupied() == end.Pieces(white, board.Rook)
	},
	"philidor": func(s scene) bool {
		return s.Marks&^s.AttackedBy(black) == 0 && s.end.Position().Checkers() == board.E1.Bitboard()
	},

	"fools-mate":    func(s scene) bool { return s.endsBy(board.Checkmate) && len(s.Lesson.Diagram.Moves()) == 4 },
	"scholars-mate": func(s scene) bool { return s.endsBy(board.Checkmate) && s.attackers(white, board.F7) == s.Marks },
	"smothered-mate": func(s scene) bool {
		return s.endsBy(board.Checkmate) && s.Checkers() == s.ByType(board.Knight) && board.KingAttacks(s.King(black))&^s.ByColor(black) == 0
	},
	"double-check": func(s scene) bool { return s.endsBy(board.Checkmate) && s.Checkers() == s.Marks && s.Marks.Several() },

	"restriction": func(s scene) bool { return board.KnightAttacks(board.A5)&^s.ByColor(black)&^s.AttackedBy(white) == 0 },
	"winnability": func(s scene) bool { return lead(s.Position) == 100 && s.Marks == s.Pieces(white, board.Pawn) },
	"piece-and-pawns": func(s scene) bool {
		return board.Between(board.C1, board.F4).Has(s.lastMove().To()) && board.BishopAttacks(board.C8, s.Occupied()).Has(board.E6)
	},
	"coordination": func(s scene) bool {
		return s.attackers(white, board.C1).Has(board.D1) && board.Between(board.A8, board.F8)&s.Occupied() == squares(board.B8, board.C8)
	},
	"pawn-formation": func(s scene) bool {
		return s.Marks&^s.Pieces(white, board.Pawn) == 0 && s.Marks.Beside()&s.Marks == s.Marks
	},
	"around-the-king": func(s scene) bool {
		return board.KnightAttacks(board.F5)&board.KingAttacks(s.King(black)) != 0 && board.B4.Distance(s.King(white)) > 4
	},

	"wing-pawn-opening": func(s scene) bool {
		return s.Pieces(white, board.Pawn)&^board.RankSquares(1) == s.Marks && s.Marks&^(board.FileSquares(0)|board.FileSquares(7)) == 0
	},
	"many-pawn-moves":        func(s scene) bool { return s.whiteMoved() == "PPPPP" && s.minorsAtHome(black) == 1 },
	"bishops-before-knights": func(s scene) bool { return s.whiteMoved() == "PBBPB" && s.minorsAtHome(white) == 2 },
	"piece-moved-twice":      func(s scene) bool { return s.whiteMoved() == "NNNN" && s.minorsAtHome(white) == 3 },
	"pawn-hunt": func(s scene) bool {
		return s.whiteMoved() == "PQQQQ" && lead(s.Position) == 200 && s.attackers(black, board.G7) != 0
	},
	"late-castling": func(s scene) bool {
		return s.Lesson.Diagram.Start().CastlingRooks() != 0 && s.MoveNumber() > 10 &&
			board.Between(board.E1, board.E8)&s.Occupied() == board.E2.Bitboard()
	},
	"shelter-moved": func(s scene) bool { return s.whiteMoved() == "P" && s.lastMove().From() == s.King(white).Ahead(white) },
	"needless-check": func(s scene) bool {
		return board.Between(board.B5, s.King(black))&s.Occupied() == s.lastMove().To().Bitboard() && s.attackers(black, board.B5) != 0
	},
	"trades-pieces-behind": func(s scene) bool {
		return lead(s.Lesson.Diagram.Start()) == -300 && lead(s.Position) == -300 && s.ByType(board.Rook) == 0
	},
	"trades-pawns-ahead": func(s scene) bool { return lead(s.Lesson.Diagram.Start()) == 300 && s.Pieces(white, board.Pawn) == 0 },
	"idle-king": func(s scene) bool {
		return s.Occupied() == s.ByType(board.Pawn)|s.ByType(board.King) && s.whiteMoved() == "P" && s.King(white) == board.H1
	},
}

func TestDiagramsShowWhatTheirLessonsSay(t *testing.T) {
	for _, l := range All() {
		isPrinciple := slices.ContainsFunc(eval.Principles(), func(p eval.Principle) bool { return p.ID == l.ID })
		isStructure := slices.Contains(plans.IDs(), l.ID)
		if isStructure && sceneOf(l).structure() != l.ID {
			t.Errorf("the diagram of %s shows the structure %q", l.ID, sceneOf(l).structure())
		}
		if proof := proofs[l.ID]; proof == nil && !isPrinciple && !isStructure {
			t.Errorf("%s has no proof", l.ID)
		} else if proof != nil && !proof(sceneOf(l)) {
			t.Errorf("%s is not shown by\n%s", l.ID, l.Diagram.Position().Diagram())
		}
	}
}

// The trace is asked rather than the score, so that tuning a weight cannot spoil a lesson.
func TestTheEvaluationFindsEachPrincipleInItsDiagram(t *testing.T) {
	// These mark the ground that the pieces act on, or nothing.
	unmarked := []string{"centre-control", "space", "tempo", "trade-when-ahead", "opposition"}
	// These are spread over the whole board, so their diagrams have proofs instead.
	diffuse := []string{"pawn-formation", "piece-and-pawns", "coordination", "around-the-king", "winnability", "restriction"}
	for _, principle := range eval.Principles() {
		l := lesson(t, principle.ID)
		if l.Diagram == nil || slices.Contains(diffuse, l.ID) {
			continue
		}
		var trace term.Trace
		eval.Follow(l.Diagram.Position(), &trace)
		if !slices.ContainsFunc(trace.Records, func(r term.Record) bool {
			return r.Slot.Term().Principle == l.ID && r.Count != 0 && ((r.Pieces|r.Others)&l.Marks != 0 || slices.Contains(unmarked, l.ID))
		}) {
			t.Errorf("%s is not counted on %v in\n%s", l.ID, l.Marks.Squares(), l.Diagram.Position().Diagram())
		}
	}
}

func TestNoMateDistractsFromAPrincipleOrHabit(t *testing.T) {
	engine, _ := search.New()
	for _, l := range slices.Concat(readTopic("Principles"), readTopic("Habits")) {
		if line := engine.Search(t.Context(), l.Diagram, search.Limits{Depth: 3}, nil).Lines[0]; line.Score.IsMate() {
			t.Errorf("%s: %s", l.ID, coach.Numbered(l.Diagram.Position(), line.Moves))
		}
	}
}

func TestTheCoachNamesEachTacticInItsDiagram(t *testing.T) {
	adviser, _ := coach.New(20_000)
	for _, reason := range coach.Tactics() {
		game := lesson(t, string(reason)).Diagram
		before := board.NewGame(*game.Start())
		slip, _ := before.Position().ParseMove("a3") // any quiet move misses the mate
		if reason != coach.MissesMate {
			slip = game.Moves()[0]
		}
		// The loser of a race may as well not run, and what the coach then sees is a promotion.
		got, err := adviser.Judge(t.Context(), before, slip)
		if err != nil || got.Reason != reason && (reason != coach.PawnRace || got.Reason != coach.Promotion) {
			t.Errorf("%s: the coach says %q (%v): %s", reason, got.Reason, err, got.Text)
		}
	}
}
