package solve

import (
	"context"
	"errors"
	"fmt"
	"io"

	"precept/internal/format/epd"
	"precept/internal/format/textfile"
)

// Suite is the problems of one or more EPD files.
type Suite struct {
	Problems []Problem
	Skipped  int // lines that could not be used
}

// Add reads a file's problems, and tells warn of the lines that it skips.
func (s *Suite) Add(ctx context.Context, path string, warn func(error)) error {
	file, err := textfile.OpenContext(ctx, path)
	if err != nil {
		return err
	}
	defer file.Close()
	name, before := textfile.DisplayName(path), len(s.Problems)
	for reader := epd.NewReader(file, name); ; {
		problem, err := nextProblem(reader, name)
		if err == io.EOF {
			break
		} else if err == nil {
			s.Problems = append(s.Problems, problem)
		} else if _, oneLine := errors.AsType[*epd.Error](err); !oneLine {
			return err
		} else {
			s.Skipped++
			warn(err)
		}
	}
	if len(s.Problems) == before {
		return fmt.Errorf("%s holds no position to solve", name)
	}
	return nil
}

func nextProblem(reader *epd.Reader, name string) (Problem, error) {
	record, err := reader.Next()
	if err != nil {
		return Problem{}, err
	}
	problem, err := newProblem(record, name)
	if err != nil {
		return Problem{}, &epd.Error{File: name, Line: record.Line, Err: err}
	}
	return problem, nil
}
