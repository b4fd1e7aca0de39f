# The build context holds a static Linux binary and the licence; see docs/releasing.md.
FROM scratch
COPY condcheck /usr/local/bin/condcheck
COPY LICENSE /usr/share/doc/condcheck/LICENSE
ENV PATH=/usr/local/bin
USER 65532:65532
WORKDIR /work
ENTRYPOINT ["/usr/local/bin/condcheck"]
