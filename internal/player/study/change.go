package study

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"precept/board"
	"precept/internal/format/pgn"
)

// The limits on one game of a study.
const (
	MaxPlies = 3000 // side lines included
	maxMarks = 8
)

// ErrTooLong refuses a game, or a move, beyond MaxPlies.
var ErrTooLong = fmt.Errorf("that game is too large: the limit is %d moves a side", MaxPlies/2)

// Action is what a Change does at the end of its line.
type Action string

// The actions.
const (
	Visit   Action = "visit"   // make it the current move
	Write   Action = "write"   // add its moves, and whatever notes the change has
	Remove  Action = "remove"  // delete its last move and all that follows
	Promote Action = "promote" // put its last move ahead of the other moves from that position
)

// Place is where the user is in one game.
type Place struct {
	Line     []string `json:"line"`               // the moves from the start, in SAN
	Bottom   string   `json:"bottom"`             // the side at the bottom of the board; empty for White
	Retrying int      `json:"retrying,omitempty"` // in a review, the ply that is being tried again, counted from 1
}

// Change is one thing done to a game. It names its move by the whole line, so changes from two windows
// add up, and making one twice does no harm.
type Change struct {
	Action Action `json:"action"`
	Game   int    `json:"game"`
	Place

	// A note that is nil stays as it is.
	Before   *string    `json:"before"`
	Comment  *string    `json:"comment"`
	Marks    *[]pgn.NAG `json:"marks"`
	Drawings *[]string  `json:"drawings"`

	// Was has the notes as that window showed them. What another has added since then is kept.
	Was struct {
		Comment  string    `json:"comment"`
		Marks    []pgn.NAG `json:"marks"`
		Drawings []string  `json:"drawings"`
	} `json:"was"`
}

// apply changes a game, and leaves it as it was if the change is refused.
func (c Change) apply(game *pgn.Game, final bool) error {
	root := Tree(game, final)
	var parent *Node
	node, position := root, game.Start
	played, rivalsPlayed := true, false // the line's last move is in the main line, or takes the place of one that is
	for _, text := range c.Line {
		move, err := ParseMove(&position, text)
		if err != nil {
			return err
		}
		parent, node, position = node, node.child(move), position.Play(move)
		played, rivalsPlayed = played && node == parent.next(), played && parent.next() != nil
	}
	if root.Size() > MaxPlies {
		return ErrTooLong
	}
	switch c.Action {
	case Write:
		if err := c.annotate(node); err != nil {
			return err
		}
	case Remove, Promote:
		if parent == nil || final && len(game.Moves) > 0 && (played || rivalsPlayed && c.Action == Promote) {
			return errors.New("the moves that were played stay as they are")
		}
		parent.Children = slices.DeleteFunc(parent.Children, func(child *Node) bool { return child == node })
		if c.Action == Promote {
			parent.Children = slices.Insert(parent.Children, 0, node)
		}
	default:
		return fmt.Errorf("%.40q is not an action", c.Action)
	}
	game.Comment, game.Moves = root.written(), root.moves()
	return nil
}

func (c Change) annotate(node *Node) error {
	if c.Before != nil {
		node.Before = *c.Before
	}
	if c.Comment != nil {
		var was, now Node
		was.read(pgn.AsComment(c.Was.Comment))
		now.read(pgn.AsComment(*c.Comment))
		node.Comment = strings.Join(merge(paragraphs(node.Comment), paragraphs(was.Comment), paragraphs(now.Comment)), "\n\n")
		// A command that is typed takes the place of its like.
		node.commands = slices.DeleteFunc(merge(node.commands, was.commands, nil), func(stored string) bool {
			return slices.ContainsFunc(now.commands, func(typed string) bool { return repeats(typed, stored) })
		})
		node.commands, node.Drawings = append(node.commands, now.commands...), merge(node.Drawings, was.Drawings, now.Drawings)
	}
	if c.Marks != nil {
		if len(*c.Marks) > maxMarks {
			return fmt.Errorf("a move can have %d marks at most", maxMarks)
		}
		node.Marks = merge(node.Marks, c.Was.Marks, *c.Marks)
		if slices.ContainsFunc(*c.Marks, judgesMove) { // two of these would read as a third
			node.Marks = slices.DeleteFunc(node.Marks, func(mark pgn.NAG) bool { return judgesMove(mark) && !slices.Contains(*c.Marks, mark) })
		}
	}
	if c.Drawings != nil {
		for _, drawn := range *c.Drawings {
			if drawn == "" || drawing.FindString(drawn) != drawn {
				return fmt.Errorf("%.40q is not an arrow or a square", drawn)
			}
		}
		node.Drawings = merge(node.Drawings, c.Was.Drawings, *c.Drawings)
	}
	return nil
}

func judgesMove(mark pgn.NAG) bool { return mark >= pgn.Good && mark <= pgn.Dubious }

func paragraphs(text string) []string {
	return slices.DeleteFunc(strings.Split(text, "\n\n"), func(paragraph string) bool { return paragraph == "" })
}

// merge returns a window's new list, after whatever is stored that the window has not seen.
func merge[T comparable](stored, was, now []T) []T {
	unseen := slices.DeleteFunc(slices.Clone(stored), func(item T) bool { return slices.Contains(was, item) || slices.Contains(now, item) })
	return append(unseen, now...)
}

// ParseMove reads a move of a line, where a side may also pass.
func ParseMove(p *board.Position, text string) (board.Move, error) {
	if text == p.SAN(board.NullMove) && !p.InCheck() {
		return board.NullMove, nil
	}
	return p.ParseMove(text)
}
