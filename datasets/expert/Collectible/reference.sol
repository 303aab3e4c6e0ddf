// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface IERC721Receiver {
    function onERC721Received(address operator, address from, uint256 id, bytes calldata data)
        external
        returns (bytes4);
}

contract Collectible {
    address private immutable minter = msg.sender;
    mapping(uint256 => address) private owners;
    mapping(uint256 => address) private approvals;
    mapping(address => uint256) private balances;
    mapping(address => mapping(address => bool)) public isApprovedForAll;

    event Transfer(address indexed from, address indexed to, uint256 indexed id);
    event Approval(address indexed owner, address indexed approved, uint256 indexed id);
    event ApprovalForAll(address indexed owner, address indexed operator, bool approved);

    function mint(address to, uint256 id) external {
        require(msg.sender == minter, "not the minter");
        require(to != address(0), "zero recipient");
        require(owners[id] == address(0), "already minted");
        balances[to] += 1;
        owners[id] = to;
        emit Transfer(address(0), to, id);
        _notify(address(0), to, id, "");
    }

    function burn(uint256 id) external {
        address owner = _release(id);
        delete owners[id];
        emit Transfer(owner, address(0), id);
    }

    function approve(address to, uint256 id) external {
        address owner = ownerOf(id);
        require(_actsFor(owner), "not authorised");
        approvals[id] = to;
        emit Approval(owner, to, id);
    }

    function setApprovalForAll(address operator, bool approved) external {
        require(operator != address(0), "zero operator");
        isApprovedForAll[msg.sender][operator] = approved;
        emit ApprovalForAll(msg.sender, operator, approved);
    }

    function safeTransferFrom(address from, address to, uint256 id) external {
        safeTransferFrom(from, to, id, "");
    }

    function safeTransferFrom(address from, address to, uint256 id, bytes memory data) public {
        transferFrom(from, to, id);
        _notify(from, to, id, data);
    }

    function transferFrom(address from, address to, uint256 id) public {
        require(to != address(0), "zero recipient");
        address owner = _release(id);
        require(owner == from, "wrong owner");
        balances[to] += 1;
        owners[id] = to;
        emit Transfer(from, to, id);
    }

    function balanceOf(address owner) external view returns (uint256) {
        require(owner != address(0), "zero owner");
        return balances[owner];
    }

    function getApproved(uint256 id) external view returns (address) {
        require(owners[id] != address(0), "no such token");
        return approvals[id];
    }

    function ownerOf(uint256 id) public view returns (address owner) {
        owner = owners[id];
        require(owner != address(0), "no such token");
    }

    function supportsInterface(bytes4 id) external pure returns (bool) {
        return id == 0x01ffc9a7 || id == 0x80ac58cd;
    }

    // What a transfer and a burn share: the token leaves its owner's balance, unapproved.
    function _release(uint256 id) private returns (address owner) {
        owner = ownerOf(id);
        require(_actsFor(owner) || msg.sender == approvals[id], "not authorised");
        delete approvals[id];
        balances[owner] -= 1;
    }

    function _notify(address from, address to, uint256 id, bytes memory data) private {
        if (to.code.length != 0) {
            bytes4 answer = IERC721Receiver(to).onERC721Received(msg.sender, from, id, data);
            require(answer == IERC721Receiver.onERC721Received.selector, "refused");
        }
    }

    function _actsFor(address owner) private view returns (bool) {
        return msg.sender == owner || isApprovedForAll[owner][msg.sender];
    }
}
