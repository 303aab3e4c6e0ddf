// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

contract ProofOfOwnership {
    struct Checkpoint {
        uint96 fromBlock;
        address owner;
    }

    mapping(bytes32 => address) public offeredTo;
    mapping(bytes32 => Checkpoint[]) private checkpoints;
    mapping(bytes32 => uint256) private holdingIndex;
    mapping(address => bytes32[]) private holdings;

    event Offered(bytes32 indexed hash, address indexed to);
    event Transferred(bytes32 indexed hash, address indexed from, address indexed to);

    modifier onlyOwnerOf(bytes32 hash) {
        require(msg.sender == ownerOf(hash), "not the owner");
        _;
    }

    function register(bytes32 hash) external {
        require(hash != bytes32(0), "zero hash");
        require(checkpoints[hash].length == 0, "already registered");
        _move(hash, address(0), msg.sender);
    }

    function offer(bytes32 hash, address to) external onlyOwnerOf(hash) {
        require(to != msg.sender, "offer to the owner");
        offeredTo[hash] = to;
        emit Offered(hash, to);
    }

    function accept(bytes32 hash) external {
        require(offeredTo[hash] == msg.sender, "not on offer to the caller");
        _move(hash, ownerOf(hash), msg.sender);
    }

    function renounce(bytes32 hash) external onlyOwnerOf(hash) {
        _move(hash, msg.sender, address(0));
    }

    function ownerOf(bytes32 hash) public view returns (address) {
        Checkpoint[] storage list = checkpoints[hash];
        return list.length == 0 ? address(0) : list[list.length - 1].owner;
    }

    function registeredAt(bytes32 hash) external view returns (uint256) {
        Checkpoint[] storage list = checkpoints[hash];
        return list.length == 0 ? 0 : list[0].fromBlock;
    }

    function ownerAt(bytes32 hash, uint256 blockNumber) external view returns (address) {
        require(blockNumber < block.number, "block not finished");
        Checkpoint[] storage list = checkpoints[hash];
        uint256 low = 0;
        uint256 high = list.length;
        while (low < high) {
            uint256 mid = (low + high) / 2;
            if (list[mid].fromBlock > blockNumber) high = mid;
            else low = mid + 1;
        }
        return low == 0 ? address(0) : list[low - 1].owner;
    }

    function documentsOf(address owner) external view returns (bytes32[] memory) {
        return holdings[owner];
    }

    function _move(bytes32 hash, address from, address to) private {
        if (from != address(0)) {
            bytes32[] storage held = holdings[from];
            uint256 index = holdingIndex[hash];
            bytes32 last = held[held.length - 1];
            held[index] = last;
            holdingIndex[last] = index;
            held.pop();
        }
        if (to != address(0)) {
            holdingIndex[hash] = holdings[to].length;
            holdings[to].push(hash);
        }
        delete offeredTo[hash];
        checkpoints[hash].push(Checkpoint(uint96(block.number), to));
        emit Transferred(hash, from, to);
    }
}
