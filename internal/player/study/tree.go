package study

import (
	"regexp"
	"slices"
	"strings"

	"precept/board"
	"precept/internal/format/pgn"
)

// Node is a position in a game's tree of moves, with what is written about the move that led to it.
type Node struct {
	Move     board.Move // NoMove at the start
	Children []*Node    // the first continues the line
	Marks    []pgn.NAG
	Before   string   // a comment that introduces a side line
	Comment  string   // without the commands that programs put there
	Drawings []string // arrows such as "Ge2e4" and squares such as "Rd5", each after its colour's letter

	// Final marks the last move of a game that was played. Whatever follows it is a side line.
	Final bool

	commands []string // such as [%clk 0:05:00]
}

// Tree returns the start of a game's moves. If the game is final, moves added at its end do not lengthen it.
func Tree(game *pgn.Game, final bool) *Node {
	root := &Node{}
	root.read(game.Comment)
	if last := root.graft(pgn.Variation{Moves: game.Moves}); last != root {
		last.Final = final
	}
	return root
}

// graft adds a line and returns its end. A side line that repeats a move shares that move's node.
func (n *Node) graft(line pgn.Variation) *Node {
	for i, move := range line.Moves {
		child := n.child(move.Move)
		if i == 0 {
			child.Before = join(child.Before, child.takeCommands(line.Comment))
		}
		child.read(move.Comment)
		for _, mark := range move.NAGs {
			if !slices.Contains(child.Marks, mark) {
				child.Marks = append(child.Marks, mark)
			}
		}
		// The line goes on first, so that it stays ahead of a side line that repeats this move.
		if i+1 < len(line.Moves) {
			child.child(line.Moves[i+1].Move)
		}
		for _, variation := range move.Variations {
			n.graft(variation)
		}
		n = child
	}
	return n
}

// child returns the node after a move, adding it if it is new.
func (n *Node) child(move board.Move) *Node {
	if i := slices.IndexFunc(n.Children, func(child *Node) bool { return child.Move == move }); i >= 0 {
		return n.Children[i]
	}
	n.Children = append(n.Children, &Node{Move: move})
	return n.Children[len(n.Children)-1]
}

// Size counts the moves after a node, side lines included.
func (n *Node) Size() int {
	size := len(n.Children)
	for _, child := range n.Children {
		size += child.Size()
	}
	return size
}

var (
	command = regexp.MustCompile(`\[%[^\]]*\]`)
	single  = regexp.MustCompile(`^\[%(eval|clk|emt)\b`)
	drawing = regexp.MustCompile(`\b[GRYB](?:[a-h][1-8]){1,2}\b`)
)

func (n *Node) read(comment string) { n.Comment = join(n.Comment, n.takeCommands(comment)) }

// takeCommands moves a comment's commands into the node, and returns the rest.
func (n *Node) takeCommands(comment string) string {
	for _, found := range command.FindAllString(comment, -1) {
		if strings.HasPrefix(found, "[%cal") || strings.HasPrefix(found, "[%csl") {
			n.Drawings = merge(n.Drawings, nil, drawing.FindAllString(found, -1))
		} else if !slices.ContainsFunc(n.commands, func(known string) bool { return repeats(found, known) }) {
			n.commands = append(n.commands, found)
		}
	}
	return join(command.ReplaceAllString(comment, " "))
}

// repeats reports whether two commands say the same thing, or give a value that a move has only one of.
func repeats(a, b string) bool {
	return a == b || single.MatchString(a) && single.FindString(a) == single.FindString(b)
}

// join puts texts together with single spaces, and keeps their line breaks.
func join(texts ...string) string { return pgn.AsComment(strings.Join(texts, " ")) }

// written returns the node's comment as PGN holds it.
func (n *Node) written() string {
	var squares, arrows []string
	for _, drawn := range n.Drawings {
		if len(drawn) == len("Rd5") {
			squares = append(squares, drawn)
		} else {
			arrows = append(arrows, drawn)
		}
	}
	text := join(n.commands...)
	if len(squares) > 0 {
		text += " [%csl " + strings.Join(squares, ",") + "]"
	}
	if len(arrows) > 0 {
		text += " [%cal " + strings.Join(arrows, ",") + "]"
	}
	if next := n.next(); next != nil {
		return join(text, n.Comment, next.Before) // within a line, PGN has only one place between two moves
	}
	return join(text, n.Comment)
}

// next returns the node that continues the line, or nil.
func (n *Node) next() *Node {
	if n.Final || len(n.Children) == 0 {
		return nil
	}
	return n.Children[0]
}

// moves returns the line that follows a node.
func (n *Node) moves() (line []pgn.Move) {
	for ; n.next() != nil; n = n.next() {
		move := n.next().notation()
		for _, other := range n.Children[1:] {
			move.Variations = append(move.Variations, other.variation())
		}
		// PGN can go on past a game's end only in a side line that repeats the last move.
		if last := n.next(); last.Final && len(last.Children) > 0 {
			again := &Node{Move: last.Move, Children: last.Children}
			move.Variations = append(move.Variations, again.variation())
		}
		line = append(line, move)
	}
	return line
}

func (n *Node) notation() pgn.Move {
	return pgn.Move{Move: n.Move, NAGs: n.Marks, Comment: n.written()}
}

func (n *Node) variation() pgn.Variation {
	return pgn.Variation{Comment: n.Before, Moves: append([]pgn.Move{n.notation()}, n.moves()...)}
}
