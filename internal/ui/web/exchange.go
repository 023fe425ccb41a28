package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	"precept/internal/player/play"
	"precept/internal/player/study"
)

const (
	jsonType = "application/json"
	pgnType  = "application/x-chess-pgn"
)

var (
	errTooLarge = errors.New("too large")
	errBusy     = errors.New("the server is busy")
)

// A handler's error is sent as plain text, which the page shows to the user.
type handler func(http.ResponseWriter, *http.Request) error

// A failure ends a stream that has begun, when it is too late for a status.
type failure struct {
	Failure string `json:"failure"`
}

func (h handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	err := h(w, r)
	switch {
	case err == nil:
	case r.Context().Err() != nil:
		// The page has gone, or the server is stopping and the page should see a lost connection.
		panic(http.ErrAbortHandler)
	case w.Header().Get("Content-Type") == jsonType:
		_ = send(w, failure{err.Error()}) // the page may have gone
	case errors.Is(err, errTooLarge), errors.Is(err, study.ErrTooLong):
		http.Error(w, err.Error(), http.StatusRequestEntityTooLarge)
	case errors.Is(err, errBusy):
		http.Error(w, err.Error(), http.StatusTooManyRequests)
	case errors.Is(err, play.ErrNoGame), errors.Is(err, study.ErrNoStudy):
		http.Error(w, err.Error(), http.StatusNotFound)
	default:
		http.Error(w, err.Error(), http.StatusBadRequest)
	}
}

// readAtMost reads everything, unless that is more than limit bytes.
func readAtMost(r io.Reader, limit int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if err == nil && len(data) > limit {
		return nil, overLimit(limit)
	}
	return data, err
}

func overLimit(limit int) error {
	if limit >= 1<<20 {
		return fmt.Errorf("that is %w: the limit is %d MB", errTooLarge, limit>>20)
	}
	return fmt.Errorf("that is %w: the limit is %d KB", errTooLarge, limit>>10)
}

func readBody(r *http.Request, limit int) ([]byte, error) {
	if r.ContentLength > int64(limit) {
		return nil, overLimit(limit)
	}
	return readAtMost(r.Body, limit)
}

func readJSON[T any](r *http.Request) (T, error) {
	var request T
	body, err := readBody(r, maxRequest)
	if err != nil {
		return request, err
	}
	if err := json.Unmarshal(body, &request); err != nil {
		return request, fmt.Errorf("the request is not the JSON that the page sends: %w", err)
	}
	return request, nil
}

// send writes one line of JSON at once. A stream is several of them.
func send[T any](w http.ResponseWriter, answer T) error {
	w.Header().Set("Content-Type", jsonType)
	connection := http.NewResponseController(w)
	_ = connection.SetWriteDeadline(time.Now().Add(longestTransfer)) // Go's own server always takes one
	if err := json.NewEncoder(w).Encode(answer); err != nil {
		return err
	}
	return connection.Flush()
}
