#pragma once

#include "ui/pages/page.h"

namespace logodds {

const Pages& windowPages();

}  // namespace logodds
