package data

import (
	"errors"
	"fmt"
	"io"

	"precept/board"
	"precept/internal/format/epd"
	"precept/internal/format/openings"
	"precept/internal/format/textfile"
)

// mostStarts is how many positions of one file are used.
const mostStarts = 200_000

// ReadStarts returns the positions of an EPD file.
func ReadStarts(name string, warn func(error)) (starts []board.Position, err error) {
	file, err := textfile.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	for reader := epd.NewReader(file, name); len(starts) < mostStarts; {
		record, err := reader.Next()
		if _, oneLine := errors.AsType[*epd.Error](err); oneLine {
			warn(err)
		} else if err == io.EOF {
			break
		} else if err != nil {
			return nil, err
		} else {
			starts = append(starts, record.Position)
		}
	}
	if len(starts) == 0 {
		return nil, fmt.Errorf("%s has no position to start from", name)
	}
	return starts, nil
}

// BuiltInStarts returns the ends of Precept's named lines three times over, and the Chess960 arrays once.
func BuiltInStarts() [][]board.Position {
	var named, arrays []board.Position
	for _, line := range openings.Lines() {
		position := board.Start()
		for _, m := range line.Moves {
			position = position.Play(m)
		}
		named = append(named, position)
	}
	for number := range 960 {
		array, _ := board.Start960(number)
		arrays = append(arrays, array)
	}
	return [][]board.Position{named, named, named, arrays}
}
