// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2, mask: bool, rank 1, value: float32, rank 0)
__kernel __attribute__((vec_type_hint(float4))) void portable_9e93bfc36e47505d9dd460b3(
    int n1,
    int n4,
    int n6,
    __global const uchar* restrict a1,
    __global const float* restrict a2,
    __global const float* restrict a3,
    int n10,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v8 = (int)(a1[v7]) != 0;
    float v9 = a2[0];
    int v11 = v5 * n10 + v7;
    float v12 = a3[v11];
    float v13 = v8 ? v9 : v12;
    a0[v11] = v13;
}

// Check 1, backward (x: float32, rank 2, mask: bool, rank 1, value: float32, rank 0)
__kernel __attribute__((vec_type_hint(float4))) void portable_acc192cc7d5b885470712c35(
    int n1,
    int n4,
    int n6,
    __global const uchar* restrict a1,
    __global const float* restrict a2,
    int n10,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v8 = (int)(a1[v7]) != 0;
    int v9 = !v8;
    int v11 = v5 * n10 + v7;
    float v12 = a2[v11];
    float v13 = v9 ? v12 : 0.0f;
    a0[v11] = v13;
}

// Check 1, backward (x: float32, rank 2, mask: bool, rank 1, value: float32, rank 0)
__kernel __attribute__((vec_type_hint(float4))) void portable_09197fff9df3463034d930f6(
    int n5,
    int n7,
    __global const uchar* restrict a1,
    __global const float* restrict a2,
    int n9,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= 1) return;
    const int i2 = group * (int)get_local_size(0) + item;
    float acc3 = 0.0f;
    for (int i4 = 0; i4 < n5; i4 += 1) {
        for (int i6 = 0; i6 < n7; i6 += 1) {
            int v8 = (int)(a1[i6]) != 0;
            int v10 = i4 * n9 + i6;
            float v11 = a2[v10];
            float v12 = v8 ? v11 : 0.0f;
            acc3 = acc3 + v12;
        }
    }
    a0[0] = acc3;
}
