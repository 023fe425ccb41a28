package web

import (
	"crypto/rand"
	"crypto/subtle"
	"net"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
)

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'"

// A guard keeps out other sites that the user's browser visits and, beyond loopback, other people.
type guard struct {
	hosts []string // the names that this machine goes by, starting with the one to print
	port  string
	token string // empty on loopback
}

// newGuard takes the host as the user gave it, and the address that it led to.
func newGuard(name string, address *net.TCPAddr) *guard {
	g := &guard{port: strconv.Itoa(address.Port), hosts: []string{address.IP.String()}}
	if address.IP.IsUnspecified() {
		g.hosts = interfaceAddresses()
	}
	g.hosts = append(g.hosts, "127.0.0.1", "::1", "localhost")
	if name != "" {
		g.hosts = append(g.hosts, strings.ToLower(name))
	}
	if !address.IP.IsLoopback() {
		g.token = rand.Text()
		if machine, err := os.Hostname(); err == nil {
			g.hosts = append(g.hosts, strings.ToLower(machine), strings.ToLower(machine)+".local")
		}
	}
	return g
}

// interfaceAddresses lists the addresses by which others can reach this machine, IPv4 first.
func interfaceAddresses() []string {
	var four, six []string
	addresses, _ := net.InterfaceAddrs() // without them, the machine's name still works
	for _, address := range addresses {
		switch network, ok := address.(*net.IPNet); {
		case !ok || !network.IP.IsGlobalUnicast():
		case network.IP.To4() != nil:
			four = append(four, network.IP.String())
		default:
			six = append(six, network.IP.String())
		}
	}
	return append(four, six...)
}

func (g *guard) url() string {
	address := "http://" + net.JoinHostPort(g.hosts[0], g.port) + "/"
	if g.token != "" {
		address += "?token=" + g.token
	}
	return address
}

func (g *guard) protect(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("Cross-Origin-Opener-Policy", "same-origin")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cache-Control", "no-store")

		// Any port will do, so that a forwarded one works: only a name can be rebound by another site.
		host := strings.ToLower((&url.URL{Host: r.Host}).Hostname())
		switch {
		case !slices.Contains(g.hosts, host):
			http.Error(w, "Refused: that is not this server's name. Open the address that precept web printed.", http.StatusForbidden)
		case fromAnotherSite(r):
			http.Error(w, "Refused: the request comes from another site.", http.StatusForbidden)
		case !g.admit(w, r):
			http.Error(w, "Refused: the token is missing or old. Open the whole address that precept web printed.", http.StatusForbidden)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// fromAnotherSite lets other sites link to the page, and do nothing else.
func fromAnotherSite(r *http.Request) bool {
	if origin := r.Header.Get("Origin"); origin != "" && !strings.EqualFold(origin, "http://"+r.Host) {
		return true
	}
	site := r.Header.Get("Sec-Fetch-Site")
	return r.URL.Path != "/" && (site == "cross-site" || site == "same-site")
}

// admit takes the token from the address, and sets a cookie that carries it from then on.
func (g *guard) admit(w http.ResponseWriter, r *http.Request) bool {
	if g.token == "" {
		return true
	}
	isToken := func(text string) bool { return subtle.ConstantTimeCompare([]byte(text), []byte(g.token)) == 1 }
	name := "precept-" + g.port // a host's ports share their cookies
	if isToken(r.URL.Query().Get("token")) {
		http.SetCookie(w, &http.Cookie{Name: name, Value: g.token, Path: "/", HttpOnly: true, SameSite: http.SameSiteStrictMode})
		return true
	}
	cookie, err := r.Cookie(name)
	return err == nil && isToken(cookie.Value)
}
