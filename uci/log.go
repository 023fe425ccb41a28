package uci

import (
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"time"
)

// Each line of the log has the time, one of these marks, and a line of the protocol.
const (
	heard = ">>"
	said  = "<<"
)

var logForm = regexp.MustCompile(`^[\d-]+ [\d:.]+ (` + heard + `|` + said + `) `)

func (s *session) setLogFile(path string) error {
	if path == "" {
		s.logTo(nil)
		return nil
	}
	file, err := openLog(path)
	if err == nil {
		s.logTo(file)
	}
	return err
}

// openLog adds to an earlier log, since a client may start the engine many times, but to no other file.
func openLog(path string) (*os.File, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not an ordinary file", path) // a pipe could hold up the engine
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return nil, err
	}
	if beginning, _ := io.ReadAll(io.LimitReader(file, 100)); len(beginning) > 0 && !logForm.Match(beginning) {
		file.Close()
		return nil, fmt.Errorf("%s holds something other than Precept's log, so choose another file", path)
	}
	return file, nil
}

// logTo closes the log, and goes on in another file unless that is nil.
func (s *session) logTo(file *os.File) {
	s.writing.Lock()
	defer s.writing.Unlock()
	if s.log != nil {
		s.log.Close()
	}
	s.log = file
}

func (s *session) logHeard(line string) {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.writeLog(heard, line)
}

// writeLog needs s.writing held. A full disk must not stop a game, so it ignores errors.
func (s *session) writeLog(mark, text string) {
	if s.log == nil {
		return
	}
	now := time.Now().Format("2006-01-02 15:04:05.000")
	for line := range strings.SplitSeq(text, "\n") {
		fmt.Fprintln(s.log, now, mark, line)
	}
}
