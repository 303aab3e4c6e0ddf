// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

// A proxy whose upgrades are announced, and take effect by themselves at the announced second.
contract TimedProxy {
    struct Route {
        address current;
        address next;
        uint64 from;
    }

    bytes32 private constant ROUTE = keccak256("TimedProxy.route");
    address private immutable admin = msg.sender;

    constructor(address first) {
        route().current = first;
    }

    function schedule(address next, uint256 from) external {
        require(msg.sender == admin, "not the admin");
        require(next.code.length != 0, "no code");
        require(from >= block.timestamp && from <= type(uint64).max, "bad time");
        Route storage r = route();
        r.current = implementation();
        r.next = next;
        r.from = uint64(from);
    }

    function implementation() public view returns (address) {
        Route storage r = route();
        return r.next != address(0) && block.timestamp >= r.from ? r.next : r.current;
    }

    fallback(bytes calldata data) external returns (bytes memory) {
        (bool ok, bytes memory result) = implementation().delegatecall(data);
        if (ok) return result;
        assembly { revert(add(result, 32), mload(result)) }
    }

    function route() private pure returns (Route storage r) {
        bytes32 slot = ROUTE;
        assembly { r.slot := slot }
    }
}
