// A stranger calls notifyRouter(token, data) with an encoded transfer, and the pool hands over the providers' tokens.
function notifyRouter(address router, bytes calldata data) external {
    require(router != address(this), "bad router");
    _call(router, data);
}
