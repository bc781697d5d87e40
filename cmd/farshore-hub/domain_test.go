package main

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"encoding/json"
	"encoding/pem"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"
)

// authority is a certificate authority that speaks just enough ACME, and takes everyone at their word.
type authority struct {
	t      *testing.T
	key    *ecdsa.PrivateKey
	root   *x509.Certificate
	issued atomic.Pointer[pem.Block]
	orders atomic.Int32
}

func newAuthority(t *testing.T) *authority {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	check(t, err)

	own := &x509.Certificate{IsCA: true, BasicConstraintsValid: true, NotAfter: time.Now().AddDate(1, 0, 0)}
	own.Subject.CommonName = "Test"

	data, err := x509.CreateCertificate(rand.Reader, own, own, key.Public(), key)
	check(t, err)

	root, err := x509.ParseCertificate(data)
	check(t, err)

	return &authority{t: t, key: key, root: root}
}

func (a *authority) ServeHTTP(response http.ResponseWriter, request *http.Request) {
	base := "http://" + request.Host

	response.Header().Set("Replay-Nonce", rand.Text())
	response.Header().Set("Location", base+request.URL.Path)

	switch request.URL.Path {
	case "/":
		fmt.Fprintf(response, `{"newNonce": "%s/nonce", "newAccount": "%[1]s/account", "newOrder": "%[1]s/order"}`, base)
	case "/account", "/order":
		a.orders.Add(1)
		response.WriteHeader(http.StatusCreated)
		fmt.Fprintf(response, `{"status": "ready", "finalize": "%s/finalize"}`, base)
	case "/finalize":
		if err := a.issue(request); err != nil {
			a.t.Error(err)
		}

		fmt.Fprintf(response, `{"status": "valid", "certificate": "%s/certificate"}`, base)
	case "/certificate":
		_ = pem.Encode(response, a.issued.Load())
	}
}

func (a *authority) issue(request *http.Request) error {
	var signed, payload struct{ Payload, CSR string }

	err := json.NewDecoder(request.Body).Decode(&signed)
	text, _ := base64.RawURLEncoding.DecodeString(signed.Payload)
	err = errors.Join(err, json.Unmarshal(text, &payload))
	data, _ := base64.RawURLEncoding.DecodeString(payload.CSR)

	asked, parseErr := x509.ParseCertificateRequest(data)
	if err = errors.Join(err, parseErr); err != nil {
		return err
	}

	leaf := &x509.Certificate{DNSNames: asked.DNSNames, NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().AddDate(0, 3, 0)}
	data, err = x509.CreateCertificate(rand.Reader, leaf, a.root, asked.PublicKey, a.key)
	a.issued.Store(&pem.Block{Type: "CERTIFICATE", Bytes: data})

	return err
}

// transportTo trusts the authority, and finds every name at one port of loopback.
func (a *authority) transportTo(port string) *http.Transport {
	roots := x509.NewCertPool()
	roots.AddCert(a.root)

	return &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: roots},
		DialContext:     func(context.Context, string, string) (net.Conn, error) { return net.Dial("tcp", "127.0.0.1:"+port) },
	}
}

func TestADomainGetsItsCertificateOnce(t *testing.T) {
	data, issuer := t.TempDir(), newAuthority(t)

	directory := httptest.NewServer(issuer)
	defer directory.Close()

	for range 2 {
		said, stop := startInProcess(t, data, "--domain", "play.example", "--acme-url", directory.URL, "--redirect", "127.0.0.1:0")
		said.find(t, "(the certificate is ready)")

		url, secure := said.url(t), issuer.transportTo(said.find(t, `port=(\d+)`))
		plain := issuer.transportTo(said.find(t, `address=127.0.0.1:(\d+)`))

		if _, health := fetch(t, secure, url+"healthz", nil); url != "https://play.example/" || health != "ok\n" {
			t.Errorf("%s says %q", url, health)
		}

		if _, target := fetch(t, plain, "http://other.example/ABC234?room=a", nil); target != "https://play.example/ABC234?room=a" {
			t.Errorf("plain HTTP leads to %s", target)
		}

		socket, _, err := websocket.Dial(t.Context(), url+"connect", &websocket.DialOptions{HTTPClient: &http.Client{Transport: secure}})
		check(t, err)

		_ = socket.CloseNow()

		if _, err := secure.RoundTrip(httptest.NewRequest(http.MethodGet, "https://other.example/", nil)); err == nil {
			t.Error("it answers to another name")
		}

		if stop(); issuer.orders.Load() != 2 || strings.Contains(said.String(), "handshake") {
			t.Errorf("%d accounts and orders were asked for, or a client's trouble was logged", issuer.orders.Load())
		}
	}
}
