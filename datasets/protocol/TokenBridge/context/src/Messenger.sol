// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

// One of a pair, each on its own chain. Reading the twin's outbox stands in for a proof of the other chain's state:
// no other contract can call across.
contract Messenger {
    struct Message {
        address sender;
        uint64 postedAt;
        address target;
        bytes data;
    }

    uint256 public constant LIFETIME = 7 days;

    address private immutable deployer = msg.sender;
    Messenger private twin;
    Message[] private outbox;
    mapping(bytes32 digest => bool) private known;
    bool private transient relaying;

    // Who posted, on the other chain, the message that is being relayed.
    address public origin;
    mapping(uint256 index => bool) public relayed;

    function pair(Messenger twin_) external {
        require(msg.sender == deployer && address(twin) == address(0), "cannot pair");
        twin = twin_;
    }

    // Asks for `target` to be called with `data` on the other chain.
    function post(address target, bytes calldata data) external returns (uint256 index) {
        bytes32 digest = keccak256(abi.encode(msg.sender, target, data));
        require(!known[digest], "already posted");
        known[digest] = true;
        index = outbox.length;
        outbox.push(Message(msg.sender, uint64(block.timestamp), target, data));
    }

    // Runs a message of the twin's outbox. One that fails can be tried again.
    function relay(uint256 index) external returns (bool ok) {
        Message memory next = twin.message(index);
        require(!relaying && !relayed[index], "not now");
        require(block.timestamp < next.postedAt + LIFETIME, "too old to prove");
        relaying = true;
        origin = next.sender;
        (ok,) = next.target.call(next.data);
        if (ok) relayed[index] = true;
        relaying = false;
    }

    function count() external view returns (uint256) {
        return outbox.length;
    }

    function message(uint256 index) external view returns (Message memory) {
        return outbox[index];
    }
}
