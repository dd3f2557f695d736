#include "audio/speaker.h"

#import <AVFAudio/AVFAudio.h>

// An app's sounds stop the player's music, unless they are ambient.
void audio::mixWithOtherSounds()
{
    [AVAudioSession.sharedInstance setCategory:AVAudioSessionCategoryAmbient error:nil];
}
