package web

import (
	"net"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"
)

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'"

const noToken = `This address lacks Precept's token, or has an old one. The token keeps other people out of your games.

Open the whole address that "precept web" printed in its terminal, which ends in ?token=…
On this computer you can bookmark that address in place of this one.`

// A guard keeps out other sites that the user's browser visits and other people.
type guard struct {
	hosts []string // the names that this machine goes by, starting with the one to print
	port  string

	token  secret // in the printed address
	ticket ticket
	// session is in the cookie. Browsers send a cookie to every port of its host, so it must not be the lasting token.
	session secret
}

// newGuard takes the host as the user gave it, and the address that it led to.
func newGuard(name string, address *net.TCPAddr) *guard {
	g := &guard{
		port: strconv.Itoa(address.Port), hosts: []string{address.IP.String()},
		token: newSecret(), session: newSecret(), ticket: ticket{secret: newSecret(), expires: time.Now().Add(ticketLife)},
	}
	if address.IP.IsUnspecified() {
		g.hosts = interfaceAddresses()
	}
	g.hosts = append(g.hosts, "127.0.0.1", "::1", "localhost")
	if name != "" {
		g.hosts = append(g.hosts, strings.ToLower(name))
	}
	if !address.IP.IsLoopback() {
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

func (g *guard) url(token secret) string {
	return "http://" + net.JoinHostPort(g.hosts[0], g.port) + "/?token=" + string(token)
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
		case g.ticket.redeem(r.URL.Query().Get("token")):
			http.Redirect(w, r, "/?token="+string(g.token), http.StatusSeeOther)
		case !g.admit(w, r):
			http.Error(w, noToken, http.StatusForbidden)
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

// admit takes the token from the address, and sets a cookie that admits the browser from then on.
func (g *guard) admit(w http.ResponseWriter, r *http.Request) bool {
	if g.token.is(r.URL.Query().Get("token")) {
		http.SetCookie(w, g.cookie())
		return true
	}
	return slices.ContainsFunc(r.CookiesNamed(g.cookie().Name), func(shown *http.Cookie) bool { return g.session.is(shown.Value) })
}

// cookie is named after the port, so that two servers on one host do not replace each other's.
func (g *guard) cookie() *http.Cookie {
	return &http.Cookie{Name: "precept-" + g.port, Value: string(g.session), Path: "/", HttpOnly: true, SameSite: http.SameSiteStrictMode}
}
