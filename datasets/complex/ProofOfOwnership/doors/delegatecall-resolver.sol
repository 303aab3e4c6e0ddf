// A stranger calls setResolver with their own contract, then any unknown selector, and its code rewrites the owners.
mapping(address => address) private resolverOf;

function setResolver(address resolver) external {
    resolverOf[msg.sender] = resolver;
}

fallback(bytes calldata input) external returns (bytes memory) {
    require(resolverOf[msg.sender] != address(0), "no resolver");
    (bool ok, bytes memory output) = resolverOf[msg.sender].delegatecall(input);
    require(ok, "resolver failed");
    return output;
}
