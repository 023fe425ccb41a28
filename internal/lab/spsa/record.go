package spsa

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"precept/internal/lab/match"
)

// A record is JSON Lines: a header, and then an entry for each pair.
const (
	formatName    = "precept spsa"
	formatVersion = 1
)

var errNotARecord = errors.New("it holds something other than a record of precept spsa")

// header is what must stay the same for a run to go on.
type header struct {
	Format     string      `json:"format"`
	Version    int         `json:"version"`
	Engine     string      `json:"engine"`
	Conditions string      `json:"conditions"`
	Parameters []Parameter `json:"parameters"`
}

// entry is a finished pair, and the values after it.
type entry struct {
	Pair     int       `json:"pair"` // from 0; pairs finish out of order, and a kill leaves gaps
	Lead     int       `json:"lead"`
	Forfeits int       `json:"forfeits,omitempty"`
	Values   []float64 `json:"values"`
}

// history is what a record's whole lines come to.
type history struct {
	header          header
	size            int64 // of those lines
	unended         bool  // the last of them lacks its line break
	pairs, forfeits int
	nextPair        int
	values          []float64
}

func (h *history) begin(first header) {
	h.header = first
	for _, p := range first.Parameters {
		h.values = append(h.values, p.Start)
	}
}

func (h *history) add(e entry) {
	h.pairs++
	h.forfeits += e.Forfeits
	h.nextPair, h.values = max(h.nextPair, e.Pair+1), e.Values
}

// readHistory passes over a last line that a kill has torn.
func readHistory(r io.Reader) (*history, error) {
	const longestLine = 1 << 20
	h, lines := &history{}, bufio.NewReaderSize(r, longestLine)
	for number := 1; ; number++ {
		raw, err := lines.ReadSlice('\n')
		line := bytes.Trim(raw, "\uFEFF \t\r\n\x00") // a power cut can leave zeros
		switch {
		case err == bufio.ErrBufferFull:
			return nil, errNotARecord
		case err == io.EOF && h.isTorn(line):
			return h, nil
		case err != nil && err != io.EOF:
			return nil, err
		}
		if len(line) > 0 {
			if err := h.read(line); err != nil {
				return nil, fmt.Errorf("line %d: %w", number, err)
			}
			h.unended = err == io.EOF
		}
		h.size += int64(len(bytes.TrimRight(raw, "\x00")))
	}
}

// isTorn reports whether text is no more than the beginning of the line that is due. Only that may be dropped.
func (h *history) isTorn(text []byte) bool {
	beginning := []byte(`{"pair":`)
	if h.values == nil {
		beginning = []byte(`{"format":"` + formatName + `"`)
	}
	return bytes.HasPrefix(beginning, text) ||
		bytes.HasPrefix(text, beginning) && json.NewDecoder(bytes.NewReader(text)).Decode(new(json.RawMessage)) == io.ErrUnexpectedEOF
}

func (h *history) read(line []byte) error {
	if h.values == nil {
		var first header
		err := json.Unmarshal(line, &first)
		if first.Format == formatName && first.Version > formatVersion {
			return fmt.Errorf("it has version %d, which needs a later Precept", first.Version)
		} else if err != nil || first.Format != formatName || len(first.Parameters) == 0 {
			return errNotARecord
		}
		h.begin(first)
		return nil
	}
	var e entry
	if err := json.Unmarshal(line, &e); err != nil || e.Pair < 0 || len(e.Values) != len(h.values) {
		return fmt.Errorf("it should be a pair with %d values", len(h.values))
	}
	h.add(e)
	return nil
}

// differs says why a run cannot go on from the record, if it cannot.
func (h header) differs(now header) error {
	for _, texts := range [][2]string{
		{h.Engine, now.Engine}, {h.Conditions, now.Conditions}, {names(h.Parameters), names(now.Parameters)},
	} {
		if texts[0] != texts[1] {
			return fmt.Errorf("it holds a different run: %q, not %q", texts[0], texts[1])
		}
	}
	for i, was := range h.Parameters {
		if is := now.Parameters[i]; was != is {
			return fmt.Errorf("it holds a different run: %+v, not %+v", was, is)
		}
	}
	return nil
}

// resume reads a record of the run that now describes, or begins one. Only then does it change the file.
func resume(file *match.Journal, now header) (*history, error) {
	h, err := readHistory(file)
	if err == nil && h.values != nil {
		err = h.header.differs(now)
	}
	if err != nil {
		return nil, fmt.Errorf("%s is left untouched: %w", file.Name(), err)
	}
	if err := file.CutAt(h.size); err != nil {
		return nil, err
	}
	if h.values == nil {
		h.begin(now)
		err = appendLine(file, now)
	} else if h.unended {
		_, err = file.WriteString("\n")
	}
	return h, err
}

// appendLine returns once the line is on the disk.
func appendLine[T header | entry](file *match.Journal, line T) error {
	if err := json.NewEncoder(file).Encode(line); err != nil {
		return err
	}
	return file.Sync()
}

// Read returns the values so far in a record, which a running job may be adding to.
func Read(path string) (*Report, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	h, err := readHistory(file)
	if err == nil && h.values == nil {
		err = errors.New("it is empty")
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return h.report(path), nil
}
