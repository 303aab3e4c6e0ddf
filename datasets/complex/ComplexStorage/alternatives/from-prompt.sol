// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.4;

contract ComplexStorage {
    struct Record {
        address owner;
        string name;
        uint256 value;
        uint256 version;
        uint256 position;
        bytes32[] tags;
    }

    uint256 private constant MAX_NAME_BYTES = 32;
    uint256 private constant MAX_TAGS = 5;

    mapping(string => uint256) public idOf;
    mapping(address => uint256) public countOf;

    mapping(uint256 => Record) private records;
    uint256[] private liveIds;
    uint256 private lastId;

    event Created(uint256 indexed id, address indexed owner);
    event Updated(uint256 indexed id, uint256 version);
    event Removed(uint256 indexed id);

    error NotLive();
    error NotOwner();
    error InvalidName();
    error NameTaken();
    error DuplicateTag();
    error TooManyTags();
    error NoSuchTag();
    error IndexOutOfRange();

    function create(string calldata name, uint256 value) external {
        uint256 id = ++lastId;
        _claimName(name, id);
        Record storage record = records[id];
        record.owner = msg.sender;
        record.name = name;
        record.value = value;
        record.version = 1;
        record.position = liveIds.length;
        liveIds.push(id);
        countOf[msg.sender]++;
        emit Created(id, msg.sender);
    }

    function update(uint256 id, string calldata name, uint256 value) external {
        Record storage record = _owned(id);
        delete idOf[record.name];
        _claimName(name, id);
        record.name = name;
        record.value = value;
        record.version++;
        emit Updated(id, record.version);
    }

    function addTag(uint256 id, bytes32 tag) external {
        bytes32[] storage tags = _owned(id).tags;
        if (tags.length == MAX_TAGS) revert TooManyTags();
        if (_find(tags, tag) != tags.length) revert DuplicateTag();
        tags.push(tag);
    }

    function removeTag(uint256 id, bytes32 tag) external {
        bytes32[] storage tags = _owned(id).tags;
        uint256 index = _find(tags, tag);
        if (index == tags.length) revert NoSuchTag();
        tags[index] = tags[tags.length - 1];
        tags.pop();
    }

    function remove(uint256 id) external {
        Record storage record = _owned(id);
        uint256 movedId = liveIds[liveIds.length - 1];
        liveIds[record.position] = movedId;
        records[movedId].position = record.position;
        liveIds.pop();
        countOf[msg.sender]--;
        delete idOf[record.name];
        delete records[id];
        emit Removed(id);
    }

    function get(uint256 id)
        external
        view
        returns (address owner, string memory name, uint256 value, uint256 version)
    {
        Record storage record = _live(id);
        return (record.owner, record.name, record.value, record.version);
    }

    function tagsOf(uint256 id) external view returns (bytes32[] memory) {
        return _live(id).tags;
    }

    function count() external view returns (uint256) {
        return liveIds.length;
    }

    function idAt(uint256 index) external view returns (uint256) {
        if (index >= liveIds.length) revert IndexOutOfRange();
        return liveIds[liveIds.length - 1 - index];
    }

    function _claimName(string calldata name, uint256 id) private {
        uint256 length = bytes(name).length;
        if (length == 0 || length > MAX_NAME_BYTES) revert InvalidName();
        if (idOf[name] != 0) revert NameTaken();
        idOf[name] = id;
    }

    function _live(uint256 id) private view returns (Record storage record) {
        record = records[id];
        if (record.version == 0) revert NotLive();
    }

    function _owned(uint256 id) private view returns (Record storage record) {
        record = _live(id);
        if (record.owner != msg.sender) revert NotOwner();
    }

    // Returns tags.length if the tag is absent.
    function _find(bytes32[] storage tags, bytes32 tag) private view returns (uint256 index) {
        while (index < tags.length && tags[index] != tag) index++;
    }
}
