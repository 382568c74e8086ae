# A script that writes SOURCE, where core/base/resources.h finds the FILES by their paths below ROOT.
foreach(name IN LISTS FILES)
  file(READ ${ROOT}/${name} bytes HEX)
  string(REGEX REPLACE ".." "\\\\x\\0" bytes "${bytes}")
  string(APPEND rows "    {\"${name}\", \"${bytes}\"sv},\n")
endforeach()
file(WRITE ${SOURCE} "#include \"core/base/resources.h\"

const std::map<std::string_view, std::string_view>& logodds::resources() {
  using namespace std::string_view_literals;
  static const std::map<std::string_view, std::string_view> all{
${rows}  };
  return all;
}
")
