// Package web serves the board in the browser: one page, and the requests that it makes.
//
// The page knows no rule of chess. It is sent each position with its legal moves, and games, hints
// and reviews come from the same packages that the terminal uses. Every route under /page/ is for
// that page alone, and may change with it.
package web

import (
	"context"
	"errors"
	"net"
	"net/http"
	"path/filepath"
	"runtime"
	"time"

	"precept/internal/player/storage"
	"precept/internal/player/study"
	"precept/internal/teach/coach"
	"precept/internal/teach/insights"
	"precept/search"
	"precept/syzygy"
)

// The limits on what the page may ask for. docs/web.md states them.
const (
	maxUpload      = 4 << 20 // bytes, before and after unpacking
	maxExport      = 32 << 20
	maxRequest     = 64 << 10
	maxListed      = 2000 // games from one file
	maxPlies       = study.MaxPlies
	maxReviewPlies = 600
	maxOpenGames   = 64

	maxAnalyses = 2
	maxReplies  = 2
	maxAdvice   = 2
	maxUploads  = 2
	maxReviews  = 1
	maxWatches  = 32

	longestAnalysis = time.Minute
	longestReview   = 10 * time.Minute
	longestTransfer = 30 * time.Second
)

// Threads returns the GOMAXPROCS with which a request never waits for a search to be preempted:
// a review's search on each core, every other search that can run at once, and one to spare.
func Threads() int { return runtime.NumCPU() + maxAnalyses + maxReplies + maxAdvice + 1 }

// Server is the page and the work behind it.
type Server struct {
	// These may be set before [Server.Serve], or left nil.
	Tablebases *syzygy.Tables
	Cache      *insights.Cache // of the reviews behind Insights

	// TokenError says why the token could not be kept for the next start, or is nil.
	TokenError error

	listener net.Listener
	guard    *guard
	games    *openGames
	studies  *study.Library
	// longestRequest is how long a request may take to arrive, even one that is refused unread.
	longestRequest time.Duration
	analysisTime   time.Duration

	analysts, opponents       *pool[*search.Engine]
	coaches                   *pool[*coach.Coach]
	uploads, reviews, watches *pool[struct{}]
}

// Listen takes an address such as "127.0.0.1:8064", where port 0 picks a free one.
// Requests wait until [Server.Serve] is called.
func Listen(address string, store *storage.Store) (*Server, error) {
	listener, err := listen(address)
	if err != nil {
		return nil, err
	}
	name, _, _ := net.SplitHostPort(address)
	bound := listener.Addr().(*net.TCPAddr)
	// The waits allow for a browser that asks for new work well before it closes the connection of the old.
	s := &Server{
		listener:       listener,
		guard:          newGuard(name, bound),
		games:          &openGames{store: store},
		studies:        &study.Library{Folder: filepath.Join(filepath.Dir(store.Folder), "studies")},
		longestRequest: longestTransfer,
		analysisTime:   longestAnalysis,
		watches:        newPool[struct{}](maxWatches, "games on show", time.Second, nil),
		analysts:       newPool(maxAnalyses, "analyses", 2*time.Second, search.New),
		opponents:      newPool(maxReplies, "replies", 2*time.Second, search.New),
		uploads:        newPool[struct{}](maxUploads, "uploads", time.Second, nil),
		reviews:        newPool[struct{}](maxReviews, "reviews", 15*time.Second, nil),
	}
	s.coaches = newPool(maxAdvice, "questions to the coach", 2*time.Second, s.newCoach)
	// Beyond loopback the token crosses a network in the clear, so there it is new at each start.
	if bound.IP.IsLoopback() {
		s.guard.token, s.TokenError = lastingToken(s.dataFolder())
	}
	return s, nil
}

func (s *Server) newCoach() (*coach.Coach, error) {
	adviser, err := coach.New(0)
	if err == nil {
		adviser.UseTablebases(s.Tablebases)
	}
	return adviser, err
}

// URL returns the address to open, with its secret token.
func (s *Server) URL() string { return s.guard.url(s.guard.token) }

// TicketURL returns an address that is fit for a command line. It leads to [Server.URL] once, if it is opened soon.
func (s *Server) TicketURL() string { return s.guard.url(s.guard.ticket.secret) }

// Serve answers requests until ctx ends. Then it stops the searches, and saves the clocks.
func (s *Server) Serve(ctx context.Context) error {
	server := &http.Server{
		Handler:           s.guard.protect(s.routes()),
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       s.longestRequest,
		WriteTimeout:      2 * longestTransfer,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
	}
	defer s.listener.Close() // Shutdown misses it if serving has not begun
	defer s.games.close()
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(s.listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	// Browsers keep spare connections open, and Shutdown would wait long for those.
	grace, cancel := context.WithTimeout(context.Background(), time.Second/4)
	defer cancel()
	if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	addAssets(mux)
	mux.Handle("POST /page/position", handler(s.position))
	mux.Handle("POST /page/analysis", handler(s.analyse))
	mux.Handle("POST /page/advice", handler(s.advise))
	mux.Handle("POST /page/idea", handler(s.idea))
	mux.Handle("POST /page/judge", handler(s.judge))
	mux.Handle("GET /page/games", handler(s.history))
	mux.Handle("POST /page/games", handler(s.newGame))
	mux.Handle("GET /page/games/{id}", handler(s.gameFile))
	mux.Handle("POST /page/games/{id}", handler(s.act))
	mux.Handle("POST /page/games/{id}/delete", handler(s.deleteGame))
	s.addLearnRoutes(mux)
	s.addTrainRoutes(mux)
	mux.Handle("POST /page/games/{id}/watch", handler(s.watch))
	s.addStudyRoutes(mux)
	s.addInsightsRoutes(mux)
	return mux
}

// dataFolder holds the saved games, and beside them all else that the player keeps.
func (s *Server) dataFolder() string { return filepath.Dir(s.games.store.Folder) }
