package syzygy

// WDL is the result of perfect play, for the side to move. Its negation is the other side's.
type WDL int

// The results. Only Win and Loss are decisive under the fifty-move rule.
const (
	Loss        WDL = iota - 2
	BlessedLoss     // lost, but the fifty-move rule saves it
	Draw
	CursedWin // won, but too slowly for the fifty-move rule
	Win
)

// String returns the result in words, such as "win" or "blessed loss".
func (w WDL) String() string {
	if w < Loss || w > Win {
		return "no result"
	}
	return [...]string{"loss", "blessed loss", "draw", "cursed win", "win"}[w-Loss]
}

func (w WDL) decisive() bool { return w == Win || w == Loss }

// spoiled returns what the fifty-move rule makes of a decisive result that comes too late.
func (w WDL) spoiled() WDL { return w / 2 }

func (w WDL) sign() int { return min(max(int(w), -1), 1) }

// fiftyMoves is the rule's limit, in plies.
const fiftyMoves = 100

// zeroingDTZ is the DTZ of a position whose best move is a capture, a pawn move or mate.
func (w WDL) zeroingDTZ() int {
	if w.decisive() {
		return w.sign()
	}
	return w.sign() * (fiftyMoves + 1)
}

func abs(n int) int { return max(n, -n) }
