package web

import (
	"errors"
	"fmt"
	"net"
	"strconv"
	"syscall"
)

// windowsAddressInUse is WSAEADDRINUSE, which Go does not count as EADDRINUSE.
const windowsAddressInUse = syscall.Errno(10048)

func listen(address string) (net.Listener, error) {
	if _, err := strconv.Atoi(address); err == nil {
		address = net.JoinHostPort("127.0.0.1", address)
	}
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		return nil, fmt.Errorf("%q is not an address: write a host and a port, such as 127.0.0.1:8064", address)
	}
	listener, err := net.Listen("tcp", address)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddressInUse) {
		return nil, fmt.Errorf("port %s is already in use, perhaps by another `precept web`: open that one, or take a free port with --addr %s",
			port, net.JoinHostPort(host, "0"))
	} else if failure, ok := errors.AsType[*net.OpError](err); ok {
		return nil, fmt.Errorf("cannot listen on %s: %w", address, failure.Err)
	}
	return listener, err
}
