// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (p: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_54e0532e7b8a33b3040070c7(
    int n5,
    __global const float* restrict a1,
    __global uchar* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= 1) return;
    const int i2 = group * (int)get_local_size(0) + item;
    int acc3 = 1;
    for (int i4 = 0; i4 < n5; i4 += 1) {
        float v6 = a1[i4];
        int v7 = 0.0f <= v6;
        int v8 = v6 <= 1.0f;
        int v9 = v7 & v8;
        acc3 = acc3 & v9;
    }
    int v10 = (int)(long)acc3;
    uchar v11 = (uchar)v10;
    a0[0] = v11;
}

// Check 1, forward (p: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_2c9546ee58a046aef9615298(
    __global long* restrict faults,
    __global const uchar* restrict a0,
    long n4
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= 1) return;
    const int i2 = group * (int)get_local_size(0) + item;
    int v3 = (int)(a0[0]) != 0;
    if (!v3) { faults[0] = n4; faults[1] = 0L; }
}

// Check 1, forward (p: float32, rank 2)
#ifndef OG_RANDOM_BITS_LONG
#define OG_RANDOM_BITS_LONG
long og_random_bits_long(long seed, long counter) {
    ulong z = as_ulong(seed); z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9UL; z = (z ^ (z >> 27)) * 0x94D049BB133111EBUL; z ^= z >> 31;
    z += (as_ulong(counter) + 1UL) * 0x9E3779B97F4A7C15UL; z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9UL; z = (z ^ (z >> 27)) * 0x94D049BB133111EBUL; z ^= z >> 31;
    return as_long(z >> 1);
}
#endif
__kernel __attribute__((vec_type_hint(float4))) void portable_d52481f70cc89bce17a9b57f(
    int n1,
    long s0,
    long n5,
    __global const float* restrict a1,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long v4 = og_random_bits_long(s0, (long)i3);
    int v6 = (int)((long)((ulong)v4 / (ulong)n5));
    float v7 = (float)v6;
    float v8 = v7 * 5.9604645e-08f;
    float v9 = a1[i3];
    int v10 = v8 < v9;
    float v11 = v10 ? 1.0f : 0.0f;
    a0[i3] = v11;
}

// Check 1, backward (p: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_5778bdf6a0dead648f09ed65(
    int n1,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = 0.0f;
    a0[i3] = v4;
}
