package review

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"precept/board"
)

const (
	graphColumns = 69
	graphRows    = 3 // on each side of the level line
	graphMargin  = "       "
)

// writeGraph draws the expected score as bars above and below a level line, with the move numbers underneath.
func (r *Review) writeGraph(out *strings.Builder) {
	graph := r.Graph()
	pliesEach := (len(graph) + graphColumns - 1) / graphColumns
	var heights []int // in half rows, negative when Black leads
	for first := 0; first < len(graph); first += pliesEach {
		last := min(first+pliesEach, len(graph)) - 1
		heights = append(heights, int(math.Round((graph[last]-50)/50*2*graphRows)))
	}

	out.WriteString("\n")
	for row := graphRows; row >= -graphRows; row-- {
		text := fmt.Sprintf("%-*s", len(graphMargin), map[int]string{graphRows: "White", 0: "level", -graphRows: "Black"}[row])
		for _, height := range heights {
			text += graphCell(row, height)
		}
		fmt.Fprintln(out, strings.TrimRight(text, " "))
	}

	axis := ""
	for ply := range r.Moves {
		m := &r.Moves[ply]
		round := m.Side() == board.White && m.Position.MoveNumber()%(5*pliesEach) == 0
		if column := ply / pliesEach; ply == 0 || round && column > len(axis) {
			axis += strings.Repeat(" ", column-len(axis)) + strconv.Itoa(m.Position.MoveNumber())
		}
	}
	fmt.Fprintln(out, graphMargin+axis)
}

func graphCell(row, height int) string {
	half := "▄"
	if row < 0 {
		row, height, half = -row, -height, "▀"
	}
	switch {
	case row == 0:
		return "─"
	case height >= 2*row:
		return "█"
	case height == 2*row-1:
		return half
	}
	return " "
}
