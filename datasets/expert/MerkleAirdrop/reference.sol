// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);

    function balanceOf(address account) external view returns (uint256);
}

contract MerkleAirdrop {
    address private immutable owner = msg.sender;
    address private immutable token;
    bytes32 private immutable root;
    uint256 private immutable deadline;

    mapping(uint256 => bool) public isClaimed;

    event Claimed(uint256 indexed index, address indexed account, uint256 amount);
    event Swept(address indexed to, uint256 amount);

    constructor(address token_, bytes32 root_, uint256 deadline_) {
        require(token_.code.length != 0, "token has no code");
        require(root_ != bytes32(0), "zero root");
        require(deadline_ > block.timestamp, "deadline not in the future");
        token = token_;
        root = root_;
        deadline = deadline_;
    }

    function claim(uint256 index, address account, uint256 amount, bytes32[] calldata proof)
        external
    {
        require(block.timestamp <= deadline, "claims have ended");
        require(!isClaimed[index], "already claimed");
        bytes32 node = keccak256(bytes.concat(keccak256(abi.encode(index, account, amount))));
        for (uint256 i = 0; i < proof.length; i++) {
            node = parent(node, proof[i]);
        }
        require(node == root, "invalid proof");

        isClaimed[index] = true;
        emit Claimed(index, account, amount);
        pay(account, amount);
    }

    function sweep(address to) external {
        require(msg.sender == owner, "not the owner");
        require(to != address(0), "zero recipient");
        require(block.timestamp > deadline, "claims are open");
        uint256 amount = IERC20(token).balanceOf(address(this));
        emit Swept(to, amount);
        pay(to, amount);
    }

    function pay(address to, uint256 amount) private {
        (bool ok, bytes memory data) = token.call(abi.encodeCall(IERC20.transfer, (to, amount)));
        require(ok, "transfer reverted");
        if (data.length != 0) require(abi.decode(data, (bool)), "transfer refused");
    }

    function parent(bytes32 a, bytes32 b) private pure returns (bytes32) {
        return keccak256(a < b ? abi.encode(a, b) : abi.encode(b, a));
    }
}
