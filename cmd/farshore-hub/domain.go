package main

import (
	"context"
	"crypto/tls"
	"net"
	"net/http"
	"path/filepath"
	"strings"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"

	"farshore/netplay/wire"
)

// newCertificates returns what gets and renews the domain's certificate. It does nothing until it is asked for one.
func (c *call) newCertificates() *autocert.Manager {
	return &autocert.Manager{
		Prompt:     autocert.AcceptTOS,
		HostPolicy: autocert.HostWhitelist(c.domain),
		Cache:      autocert.DirCache(filepath.Join(c.data, "certificates")),
		Client:     &acme.Client{DirectoryURL: c.acmeURL},
	}
}

// serveDomain opens the port for plain HTTP, and asks for the certificate,
// so that the first player does not wait for it and the host learns of a failure.
func (s *service) serveDomain(ctx context.Context, certificates *autocert.Manager) error {
	if s.redirect != off {
		switch listener, err := net.Listen("tcp", s.redirect); {
		case err == nil:
			s.log.Info("redirecting plain HTTP", "address", listener.Addr())
			s.serveAside(ctx, listener, certificates.HTTPHandler(http.HandlerFunc(s.sendToHTTPS)))
		case s.flags.Changed("redirect"):
			return explainListening("redirect", s.redirect, err)
		default:
			// The authority can check the name on port 443 alone.
			s.log.Warn("plain HTTP is not redirected", "error", err)
		}
	}

	// Nothing waits for this: it can't be cancelled, and takes up to five minutes to fail.
	go s.fetchCertificate(certificates)

	return nil
}

func (s *service) sendToHTTPS(response http.ResponseWriter, request *http.Request) {
	public, _ := wire.ParseHub(s.publicURL) // The call has been checked.

	http.Redirect(response, request, "https://"+public.Host+"/"+strings.TrimPrefix(request.URL.RequestURI(), "/"), http.StatusFound)
}

func (s *service) fetchCertificate(certificates *autocert.Manager) {
	// The suite asks for the kind of certificate that browsers take.
	hello := &tls.ClientHelloInfo{ServerName: s.domain, CipherSuites: []uint16{tls.TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256}}

	certificate, err := certificates.GetCertificate(hello)
	if err != nil {
		s.log.Error("no certificate yet: check that the name leads here, and that port 443 is open", "domain", s.domain, "error", err)

		return
	}

	s.log.Info("the certificate is ready", "domain", s.domain, "expires", certificate.Leaf.NotAfter)
}
