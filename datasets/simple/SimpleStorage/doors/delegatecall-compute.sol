// A stranger passes their own contract to compute, and its code rewrites or erases any user's number.
function compute(address formula, bytes calldata input) external returns (bytes memory) {
    (bool ok, bytes memory output) = formula.delegatecall(input);
    require(ok, "formula failed");
    return output;
}
