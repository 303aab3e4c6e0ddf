// A stranger calls transfer(itself, amount) on the airdrop, which passes it to the token; the claimants lose.
fallback(bytes calldata input) external returns (bytes memory) {
    (bool ok, bytes memory output) = token.call(input);
    require(ok, "token reverted");
    return output;
}
