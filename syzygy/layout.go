package syzygy

import (
	"errors"
	"slices"

	"precept/board"
)

var (
	errOtherMen  = errors.New("it holds other men than its name says")
	errBadLayout = errors.New("its list of men is damaged")
)

// A layout says how a sub-table numbers its positions. Each group of men gives one digit
// of the index. The leading group comes first, and settles the board's symmetry.
type layout struct {
	leaders      []board.Piece // three unique men, the two kings, or all the pawns of one colour
	leaderFactor uint64
	groups       []group
	size         uint64
}

// A group is all the men of one kind and colour.
type group struct {
	man    board.Piece
	factor uint64
}

// newLayout checks a descriptor, and works out its factors. The order holds the slots of the
// leading group and of the remaining pawns, if there are any.
func newLayout(m material, list []board.Piece, order []int, pawnFile int) (layout, error) {
	var listed material
	for _, man := range list {
		listed = listed.with(man)
	}
	if listed != m {
		return layout{}, errOtherMen
	}
	leaders, leaderSize := leadingGroup(m, list, pawnFile)
	runs := slices.Compact(slices.Clone(list))
	if leaders == nil || !equalMenAdjacent(m, runs) || len(order) > 1 && runs[1].Type() != board.Pawn {
		return layout{}, errBadLayout
	}

	l := layout{leaders: leaders}
	sizes := []uint64{leaderSize}
	for before := len(leaders); before < len(list); {
		man := list[before]
		free := 64 - before - 16*count(man.Type() == board.Pawn)
		l.groups = append(l.groups, group{man: man})
		sizes = append(sizes, binomials[m.count(man)][free])
		before += m.count(man)
	}
	if slices.Max(order) >= len(sizes) || len(order) > 1 && order[0] == order[1] {
		return layout{}, errBadLayout
	}
	l.setFactors(sizes, order)
	return l, nil
}

// leadingGroup returns the men that lead a list and the size of their digit, or nil if the wrong men do.
func leadingGroup(m material, list []board.Piece, pawnFile int) ([]board.Piece, uint64) {
	repeated := func(man board.Piece) bool { return m.count(man) > 1 }
	switch {
	case m.hasPawns():
		if pawns := m.count(list[0]); list[0].Type() == board.Pawn {
			return list[:pawns], pawnDigits[pawns][pawnFile][7]
		}
	case m.uniqueMen() >= 3:
		if !slices.ContainsFunc(list[:3], repeated) {
			return list[:3], threeMenDigits
		}
	case !slices.ContainsFunc(list[:2], repeated):
		return list[:2], kingPairDigits
	}
	return nil, 0
}

func equalMenAdjacent(m material, runs []board.Piece) bool {
	men := 0
	for _, man := range runs {
		men += m.count(man)
	}
	return men == m.men()
}

// setFactors takes the size of each digit, the leading group's first. The digits without
// a slot in the order fill the free ones, from the least significant up.
func (l *layout) setFactors(sizes []uint64, order []int) {
	l.size = 1
	unplaced := len(order)
	for slot := range sizes {
		digit := slices.Index(order, slot)
		if digit < 0 {
			digit = unplaced
			unplaced++
		}
		if digit == 0 {
			l.leaderFactor = l.size
		} else {
			l.groups[digit-1].factor = l.size
		}
		l.size *= sizes[digit]
	}
}
