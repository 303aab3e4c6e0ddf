// A stranger passes an encoded transfer to submitPermit(data); the contract runs it on the token and backers lose.
function submitPermit(bytes calldata permitCall) external {
    require(permitCall.length >= 4, "no selector");
    require(bytes4(permitCall[:4]) != IERC20.transferFrom.selector, "not a permit");
    _move(permitCall);
}
