#include "platform/wakefulness.h"

#ifdef Q_OS_IOS
#import <UIKit/UIKit.h>
#else
#include <IOKit/pwr_mgt/IOPMLib.h>
#endif

void Wakefulness::keepAwake(bool isWanted)
{
#ifdef Q_OS_IOS
    UIApplication.sharedApplication.idleTimerDisabled = isWanted;
#else
    static IOPMAssertionID assertion = kIOPMNullAssertionID;
    if (isWanted) {
        IOPMAssertionCreateWithName(kIOPMAssertionTypePreventUserIdleDisplaySleep,
                                    kIOPMAssertionLevelOn, CFSTR("Following a job"), &assertion);
    } else {
        IOPMAssertionRelease(assertion);
    }
#endif
}
