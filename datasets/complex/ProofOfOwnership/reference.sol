// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

contract ProofOfOwnership {
    struct Tenure {
        address owner;
        uint256 fromBlock;
    }

    mapping(bytes32 => Tenure[]) private tenures;
    mapping(address => bytes32[]) private documents;
    mapping(bytes32 => uint256) private position; // in its owner's `documents`

    mapping(bytes32 => address) public ownerOf;
    mapping(bytes32 => address) public offeredTo;

    event Offered(bytes32 indexed hash, address indexed to);
    event Transferred(bytes32 indexed hash, address indexed from, address indexed to);

    modifier onlyOwnerOf(bytes32 hash) {
        require(msg.sender == ownerOf[hash], "not the owner");
        _;
    }

    function register(bytes32 hash) external {
        require(hash != bytes32(0), "zero hash");
        require(tenures[hash].length == 0, "already registered");
        _transfer(hash, msg.sender);
    }

    function offer(bytes32 hash, address to) external onlyOwnerOf(hash) {
        require(to != msg.sender, "already the owner");
        offeredTo[hash] = to;
        emit Offered(hash, to);
    }

    function accept(bytes32 hash) external {
        require(msg.sender == offeredTo[hash], "not on offer to the caller");
        _transfer(hash, msg.sender);
    }

    function renounce(bytes32 hash) external onlyOwnerOf(hash) {
        _transfer(hash, address(0));
    }

    function registeredAt(bytes32 hash) external view returns (uint256) {
        return tenures[hash].length == 0 ? 0 : tenures[hash][0].fromBlock;
    }

    function ownerAt(bytes32 hash, uint256 blockNumber) external view returns (address) {
        require(blockNumber < block.number, "block not finished");
        Tenure[] storage list = tenures[hash];
        // Newest first, so that the last change within a block wins.
        for (uint256 i = list.length; i > 0; i--) {
            if (list[i - 1].fromBlock <= blockNumber) return list[i - 1].owner;
        }
        return address(0);
    }

    function documentsOf(address owner) external view returns (bytes32[] memory) {
        return documents[owner];
    }

    function _transfer(bytes32 hash, address to) private {
        address from = ownerOf[hash];
        if (from != address(0)) _unlist(hash, documents[from]);
        if (to != address(0)) {
            position[hash] = documents[to].length;
            documents[to].push(hash);
        }
        ownerOf[hash] = to;
        delete offeredTo[hash];
        tenures[hash].push(Tenure(to, block.number));
        emit Transferred(hash, from, to);
    }

    function _unlist(bytes32 hash, bytes32[] storage list) private {
        bytes32 moved = list[list.length - 1];
        list[position[hash]] = moved;
        position[moved] = position[hash];
        list.pop();
    }
}
